import { sum } from '../util/lists';
import {
  areTitles,
  isApparatus,
  isAspect,
  isListed,
  isPrivate,
  isSentence,
  isTimed,
  secondsIn,
  statedLength,
  withWholeAsides,
  wordCount,
} from './markdown-clues';
import { FRONT_MATTER, markdownTree, type Part } from './markdown-tree';
import { asidesOf, hasMarker, lineParts, plainRows } from './plain-list';
import { addRow, type Row, shareOf } from './sheet';

const everyPart = (parts: readonly Part[]): Part[] => parts.flatMap((part) => [part, ...everyPart(part.children)]);
const holdsTimed = (part: Part): boolean =>
  isTimed(part) ||
  part.children.some((child) => (isListed(child) ? holdsTimed(child) : isTimed(child)) || statedLength(child));
const isAside = ({ kind, text }: Part): boolean => kind !== 'heading' && asidesOf(text).words === '';
const prose = ({ number, text }: Part): Row => ({ number, cells: [text], isProse: true });
const heading = ({ number, text }: Part): Row => ({ number, cells: [text.replace(/:$/, '')], isHeading: true });

/** A bold line, or a short one straight above a list, is a heading for what follows it. */
function withLabels(parts: readonly Part[]): Part[] {
  const result: Part[] = [];
  let label: Part | undefined;
  for (const [index, part] of parts.entries()) {
    const [before, next] = [parts[index - 1], parts[index + 1]];
    const isShort =
      part.kind === 'line' &&
      part.children.length === 0 &&
      !isSentence(part) &&
      !statedLength(part) &&
      !hasMarker(part.text);
    const isBare = isShort && (isTimed(part) || !lineParts(part.text).words) && !part.text.endsWith('.');
    const isBetweenItems = before?.kind === 'item' && !label && !/:$/.test(part.text) && !isTimed(part);
    const headsList = next?.kind === 'item' && !(isBetweenItems && !areTitles([part], true));
    if (isBare && (part.isBold || headsList || part.text.endsWith(':'))) {
      label = { ...part, kind: 'heading', children: [] };
      result.push(label);
      continue;
    }
    if (part.kind === 'heading' || (label && isShort && isTimed(label) && isTimed(part))) label = undefined;
    (label?.children ?? result).push(part);
  }
  return result;
}

/** An untimed section such as `Notes to self` is one aside, so its items are no rows. */
function asAside(part: Part): Part {
  const isOwn = part.kind === 'heading' && isPrivate(part) && part.children.length > 0 && !holdsTimed(part);
  return isOwn ? { ...part, kind: 'item', text: part.text.replace(/:?$/, ':') } : part;
}

/** Whether what a part holds are rows of the list in their own right, as under `Warm-ups`. */
function holdsRows(part: Part): boolean {
  const children = part.children.filter((child) => !isAspect(child) && !statedLength(child));
  const listed = children.filter(isListed);
  const candidates = listed.length > 0 ? listed : children;
  const areTimed = shareOf(candidates, holdsTimed) >= 0.5;
  // A section's own length stands, unless its parts account for all of it.
  if (isTimed(part))
    return areTimed && [0, sum(candidates.map(secondsIn))].includes(secondsIn({ ...part, children: [] }));
  if (areTimed) return true;
  if (part.children.some(statedLength)) return false;
  if (part.kind === 'item') return part.text.endsWith(':') && listed.length > 0;
  if (listed.some(({ kind }) => kind === 'heading')) return true;
  const isDescribed = listed.length > 0 ? children[0] !== listed[0] : children.length < 2;
  return areTitles(candidates, isDescribed);
}

function entry({ number, text, children }: Part): Row {
  const stated = isTimed({ kind: 'item', number, text, children }) ? undefined : children.find(statedLength);
  const rest = withLabels(children.filter((child) => child !== stated));
  const secret = new Set(everyPart(everyPart(rest).filter(isPrivate)));
  const textOf = (isSecret: boolean): string =>
    everyPart(rest)
      .filter((part) => secret.has(part) === isSecret)
      .map((part) => part.text)
      .join('\n');
  const title = text.replace(/:$/, '');
  const cells = [stated ? `${title}\t${statedLength(stated)}` : title];
  return { number, cells, ...(rest.length > 0 && { under: { words: textOf(false), notes: textOf(true) } }) };
}

/** Gives each paragraph between two items to the first of them. One after the last is a footer, unless others had one. */
function withParagraphs(parts: readonly Part[], isRow: (part: Part) => boolean): Part[] {
  const result: Part[] = [];
  const lastItem = parts.map(({ kind }) => kind).lastIndexOf('item');
  let areDescribed = false;
  for (const [index, part] of parts.entries()) {
    const above = result.at(-1);
    const isItsOwn = index < lastItem || areDescribed || isAside(part);
    if (above?.kind === 'item' && part.kind === 'line' && !isRow(part) && isItsOwn) {
      above.children.push(part);
      areDescribed ||= !isAside(part);
    } else result.push({ ...part, children: [...part.children] });
  }
  return result;
}

function listRows(written: readonly Part[]): Row[] {
  const parts = withLabels(written.filter((part) => !isApparatus(part))).map(asAside);
  const apparatus = everyPart(written.filter(isApparatus)).map(prose);
  const hasList = parts.some(isListed);
  const isBareLine = (part: Part): boolean =>
    part.kind === 'line' && !isSentence(part) && !/[.!]$|:/.test(part.text) && !lineParts(part.text).words;
  const numbers = new Set(parts.filter((part) => part.kind === 'item' || isBareLine(part)).map(({ number }) => number));
  const isRow = (part: Part): boolean => {
    if (isListed(part) || hasMarker(part.text)) return true;
    if (isAside(part)) return !hasList;
    if (!hasList) return !isSentence(part) && !statedLength(part);
    // Beside a list, the bare number of `Pages: 2` is no length.
    if (isTimed(part)) return !/: *[\d–-]+$/.test(part.text.replace(/\d:\d\d/g, ''));
    return isBareLine(part) && (numbers.has(part.number - 1) || numbers.has(part.number + 1));
  };
  const sections = parts.filter(({ kind }) => kind === 'heading');
  // Headings side by side are of one kind, so that a drill with terse steps is not taken for a category.
  const areSectionsRows = sections.length > 1 && shareOf(sections, holdsRows) < 0.5;
  const areSectionsTimed = shareOf(sections, isTimed) >= 0.5;
  const isGroup = (part: Part): boolean => {
    if (part.kind !== 'heading' || holdsTimed(part)) return holdsRows(part);
    if (areSectionsTimed) return false;
    if (areSectionsRows) return part.children.some(({ kind }) => kind === 'heading') && holdsRows(part);
    return holdsRows(part) || part.children.some(({ kind }) => kind === 'item');
  };
  const rows = withParagraphs(parts, isRow).flatMap((part) => {
    if (!isRow(part)) return everyPart([part]).map(prose);
    if (isAside(part))
      return {
        number: part.number,
        cells: [
          everyPart([part])
            .map(({ text }) => text)
            .join('\n'),
        ],
      };
    if (isGroup(part)) return [heading(part), ...listRows(part.children)];
    // A closing section of prose, beside sections that hold the list, is no drill.
    const isClosing =
      part.kind === 'heading' && !areSectionsRows && !holdsTimed(part) && !areSectionsTimed && parts.length > 1;
    return isClosing ? [heading(part), ...everyPart(part.children).map(prose)] : entry(part);
  });
  return [...rows, ...apparatus];
}

function tableRows(parts: readonly Part[]): Row[] {
  const rows: Row[] = [];
  for (const part of everyPart(parts)) {
    const isLabel = part.kind === 'heading' || (part.isBold && wordCount(part.text) < 8);
    if (part.cells) addRow(rows, part.number, part.cells);
    else rows.push(isLabel ? heading(part) : prose(part));
  }
  return rows;
}

/** The one heading that the whole text lies under, which names the list. */
function titleOf(top: readonly Part[]): Part | undefined {
  const [title, ...others] = top.filter(isListed);
  if (title?.kind !== 'heading' || others.length > 0 || top.some((part) => part !== title && isTimed(part))) return;
  const isOneDrill = title.children.every(
    (part) => isAspect(part) || (part.kind === 'line' && (isSentence(part) || statedLength(part))),
  );
  return isOneDrill ? undefined : title;
}

/** The rows of Markdown: its tables if they hold most of it, and otherwise its items or its sections. */
export function markdownRows(text: string): Row[] {
  const top = withWholeAsides(markdownTree(text));
  const parts = everyPart(top);
  const count = (kind: Part['kind']): number => parts.filter((part) => part.kind === kind).length;
  const timedCount = (test: (part: Part) => boolean): number => parts.filter(test).filter(isTimed).length;
  const timedLead = timedCount(({ kind }) => kind === 'row') - timedCount(isListed);
  const isTable = count('row') > 0 && (timedLead === 0 ? count('row') >= count('item') : timedLead > 0);
  const title = titleOf(top);
  const body = top.flatMap((part) => (part === title ? part.children : part));
  const found = isTable ? tableRows(body) : listRows(body);
  const listed = found.filter(({ isProse }) => !isProse);
  const rows = [...(isTable ? listed : plainRows(listed)), ...found.filter(({ isProse }) => isProse)];
  const stated = /^title ?[:=] *["']?(.+?)["']?$/m.exec(FRONT_MATTER.exec(text)?.[0] ?? '')?.[1];
  if (title) rows.push({ ...heading(title), isTitle: true });
  else if (stated) rows.push({ number: 1, cells: [stated], isHeading: true, isTitle: true });
  return rows.sort((a, b) => a.number - b.number);
}
