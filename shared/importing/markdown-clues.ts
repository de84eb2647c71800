import { sum } from '../util/lists';
import { beginsAside, isPrivateLabel } from './asides';
import { cellLength, isLength } from './cell-clues';
import { meaningOf } from './header-words';
import type { Part } from './markdown-tree';
import { hasMarker, lineParts } from './plain-list';
import { shareOf } from './sheet';

const LABELLED = /^([^:]{1,40}):\s*([\s\S]*)$/;
/** What the sections of one drill are called. */
const ASPECT =
  /^(?:set[- ]?up|variations?|tips?|purpose|goals?|aims?|objectives?|examples?|debrief|players|materials|props|steps|overview|why|see also|source|how it works):?$/i;

/** What the sections about a document itself are called. */
const APPARATUS =
  /^(?:(?:table of )?contents|licen[cs]e|contributing|credits|acknowledge?ments|references|sources|further reading)$/i;

export const isApparatus = ({ kind, text }: Part): boolean => kind === 'heading' && APPARATUS.test(text);
export const wordCount = (text: string): number => text.split(/\s+/, 50).length;
export const isListed = ({ kind }: Part): boolean => kind === 'item' || kind === 'heading';

/** The `10 min` of `Time: 10 min`, which is the length of the part above it. */
export function statedLength({ text }: Part): string | undefined {
  const [, label, value = text] = LABELLED.exec(text) ?? [];
  const isAboutLength = label ? ['length', 'time', 'unit'].includes(meaningOf(label) ?? '') : /\p{L}/u.test(text);
  return isAboutLength && isLength(value) ? value : undefined;
}

/** `Note to self: …`, or a section called `Private notes`. */
export const isPrivate = ({ text }: Part): boolean => beginsAside(text) || isPrivateLabel(text);

export const isAspect = (part: Part): boolean =>
  ASPECT.test(part.text) || isPrivate(part) || meaningOf(part.text) === 'words';

export function isSentence({ text }: Part): boolean {
  const { title } = lineParts(text);
  return wordCount(title) > (/[.:]$/.test(title) ? 3 : 7);
}

/** Whether it has a time or a length of its own, rather than mentioning one. */
export function isTimed(part: Part): boolean {
  const { time, length, title } = lineParts(part.text);
  if (statedLength(part) || isPrivate(part)) return false;
  const mentions = /\b(?:for|lasts?|takes?|is|are|after|every|about|of|in|than|within|them|have)$/.test(title);
  return Boolean(time || length) && !mentions && (part.kind !== 'line' || !isSentence(part));
}

/** Gives an aside the rest of its quotation, or the lines of its paragraph that go on from it. */
export function withWholeAsides(parts: readonly Part[]): Part[] {
  const result: Part[] = [];
  let aside: Part | undefined;
  for (const written of parts) {
    const part = { ...written, children: withWholeAsides(written.children) };
    const isNextLine = part.kind === 'line' && part.number === (aside?.children.at(-1) ?? aside ?? part).number + 1;
    const goesOn = isNextLine && !hasMarker(part.text) && !isTimed(part) && /^\p{Ll}|^[^:]*[.!?]$/u.test(part.text);
    if (aside && (goesOn || (part.quote !== undefined && part.quote === aside.quote))) aside.children.push(part);
    else {
      result.push(part);
      aside = part.kind === 'line' && isPrivate(part) ? part : undefined;
    }
  }
  return result;
}

export function secondsIn(part: Part): number {
  const { time, length } = lineParts(part.text);
  const written = length || (/[-–—]| to /.test(time) ? time : '');
  return written ? (cellLength(written)?.seconds ?? 0) : sum(part.children.filter(isListed).map(secondsIn));
}

const isCapitalised = (title: string): boolean => !/(?:^| )\p{Ll}\p{L}{3}/u.test(title);

/** Whether these read as the names of drills, and not as the steps of one. Steps are likelier after a description. */
export function areTitles(parts: readonly Part[], isDescribed: boolean): boolean {
  const isTitle = (part: Part): boolean => {
    const { title } = lineParts(part.text);
    if (title.endsWith('.') || isAspect({ ...part, text: title }) || statedLength(part)) return false;
    return isCapitalised(title) ? wordCount(title) < 8 : !isDescribed && wordCount(title) < 3;
  };
  return shareOf(parts, isTitle) >= 0.5;
}
