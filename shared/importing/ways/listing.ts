import { joinedLines, splitAsides } from '../clues/asides';
import { asidesOf, withoutMarker } from '../clues/line';
import type { ListKind } from '../reading';
import { readRows } from '../table/read-rows';
import type { Row } from '../table/row';
import { type Line, splitLines } from '../table/split-lines';
import { weekIn } from '../table/weeks';
import type { Candidate } from './candidates';
import { ancestorsOf, holderOf, type Part } from './outline';
import { tableRows } from './table-rows';

/** What is written under each row: all that it holds, and what follows it up to the next, unless that is a footer. */
function textsUnder(outline: readonly Part[], rows: readonly Part[]): Part[][] {
  let areFollowed = false;
  return rows.map((row, place) => {
    const next = rows[place + 1];
    const limit = Math.min(next?.index ?? outline.length, row.parent?.end ?? outline.length);
    const isItsOwn = ({ kind, isNumbered }: Part): boolean =>
      kind === 'line' || (kind === 'item' && (row.kind === 'line' || (row.isNumbered === true && !isNumbered)));
    let end = Math.min(row.end, limit);
    if ((next && next.parent === row.parent) || areFollowed || row.kind === 'line')
      while (end < limit && isItsOwn(outline[end] as Part)) end = (outline[end] as Part).end;
    areFollowed ||= outline.slice(row.end, end).some(({ isPrivate }) => !isPrivate);
    return outline.slice(row.index + 1, end).filter((part) => !part.isPrivate && part !== row.stated?.by);
  });
}

/** A candidate as rows, with the headings that divide them. */
export interface Listing {
  rows: Row[];
  /** For each part that is brought in under a row, that row's number. */
  under: Map<number, number>;
}

/** The rows of these parts' tables as lines, by their numbers, so that tables with different columns can be one list. */
function tableLines(outline: readonly Part[], parts: readonly Part[]): Map<number, Line> {
  const groups = new Set(parts.filter(({ cells }) => cells).map(({ group }) => group));
  const lines = [...groups].flatMap((group) => {
    const rows = tableRows(
      outline.filter((part) => part.cells && part.group === group),
      'plan',
    );
    const { items, table, choices } = readRows(rows, { headings: [], opening: [] }, { kind: 'plan' });
    return items.map(({ row, title, words, notes, cells, isHeading }): Line => {
      const cell = (role: 'start' | 'end' | 'length'): string =>
        cells[table.headers[choices.columns[role] ?? -1] ?? ''] ?? '';
      const time = [cell('start'), cell('end')].filter(Boolean).join(' - ');
      const text = isHeading ? title : `${time} ${title}\t${cell('length')}`.trim();
      return {
        number: row,
        cells: [text],
        isTitle: true,
        ...(isHeading && { isHeading }),
        ...((words || notes) && { under: { words, notes } }),
      };
    });
  });
  return new Map(lines.map((line) => [line.number, line]));
}

function lineRows(outline: readonly Part[], parts: readonly Part[], areWhole: boolean): Listing {
  const texts = textsUnder(outline, parts);
  const under = new Map<number, number>();
  const fromTables = tableLines(outline, parts);
  const lines = parts.flatMap((part, place): Line | Line[] => {
    if (part.cells) return fromTables.get(part.number) ?? [];
    // An aside belongs to the row above it, or else to the first.
    const reach = outline.slice(place === 0 ? 0 : part.index, parts[place + 1]?.index);
    const [asides, own] = [reach.filter((one) => one.isPrivate && one !== part), texts[place] ?? []];
    for (const { number } of [...own, ...asides, ...(part.stated ? [part.stated.by] : [])])
      under.set(number, part.number);
    const line = part.isPrivate ? { words: part.text, notes: '' } : asidesOf(part.text);
    // Nothing says that a table's columns are for the room.
    const [cells, prose] = [own.filter((one) => one.cells), own.filter((one) => !one.cells)];
    const words = joinedLines(...prose.map(({ text }) => text));
    const notes = joinedLines(line.notes, ...[...asides, ...cells].map(({ text }) => text));
    const title = line.words.replace(/ ?:$/, '');
    return {
      number: part.number,
      cells: [part.stated && !areWhole ? `${title}\t${part.stated.length}` : title],
      ...(part.kind === 'heading' && { isTitle: true }),
      ...((words || notes) && { under: { words, notes } }),
    };
  });
  const whole = (): Row[] => lines.map(({ number, cells }) => ({ number, cells: cells.map(withoutMarker) }));
  return { rows: areWhole ? whole() : splitLines(lines), under };
}

/** Where cards are `wanted`, a line is not searched for a length or words. */
export function listingOf(outline: readonly Part[], { of, parts }: Candidate, wanted: ListKind | undefined): Listing {
  const { rows, under } =
    of === 'row' ? { rows: tableRows(parts, wanted), under: new Map() } : lineRows(outline, parts, wanted === 'deck');
  const from = holderOf(parts)?.index ?? -1;
  const headings = [...new Set(parts.flatMap(ancestorsOf))]
    .filter((holder) => holder.index > from && !parts.includes(holder))
    .map(({ number, text }) => ({ number, cells: [titleOf(text)], isHeading: true }));
  return { rows: [...headings, ...rows].sort((a, b) => a.number - b.number), under };
}

/** A heading less its aside, its colon and its number, unless that is the 1 of `1. Woche`. */
export function titleOf(heading: string): string {
  const title = (splitAsides(heading).words || heading).replace(/ ?:$/, '');
  return weekIn(title) === undefined ? withoutMarker(title) : title;
}
