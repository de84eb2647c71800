import { sortBy } from '../../util/lists';
import { nameKey } from '../../util/text';
import type { Item, Wishes } from '../reading';
import { type RowsRead, readRows } from '../table/read-rows';
import { type Candidate, candidatesIn } from './candidates';
import { scoreOf, type Trial } from './evidence';
import { ancestorsOf, type Part, repeatedLabels } from './outline';
import { type Listing, listingOf, titleOf } from './rows';
import { speaksOfCards } from './section-words';

/** Only the longest are weighed, which keeps a long document quick. */
const MOST_TRIED = 80;

export type Read = RowsRead & Listing & { headings: Part[] };

export interface Ranked extends Trial {
  /** From 1, in the order of the document, so that it means the same whatever else is chosen. */
  id: number;
  score: number;
  read: Read;
}

export function readCandidate(outline: readonly Part[], candidate: Candidate, wishes: Wishes): Read {
  const [first, last] = [candidate.parts[0], candidate.parts.at(-1)];
  const headings = first && last ? ancestorsOf(first).filter(({ end }) => end > last.index) : [];
  const titles = headings.map(({ text }) => titleOf(text));
  const listing = listingOf(outline, candidate, wishes.kind === 'deck');
  const opening = outline.slice(0, Math.min(first?.index ?? 0, 3)).filter((part) => !headings.includes(part));
  const read = readRows(listing.rows, { headings: titles, opening: opening.map(({ text }) => text) }, wishes);
  const isDeck = read.choices.kind === 'deck' || (read.choices.kind !== 'plan' && speaksOfCards(titles.at(-1) ?? ''));
  return isDeck && !wishes.kind
    ? readCandidate(outline, candidate, { ...wishes, kind: 'deck' })
    : { ...listing, ...read, headings };
}

/** The ways to read an outline, likeliest first. */
export function rankedWays(outline: readonly Part[], wishes: Wishes, isInLibrary: (item: Item) => unknown): Ranked[] {
  const timedParts = outline.filter(({ isTimed }) => isTimed);
  const setting = { outline, timedParts, repeated: repeatedLabels(outline), wanted: wishes.kind, isInLibrary };
  const all = candidatesIn(outline, setting.repeated).map((candidate, index) => ({ ...candidate, id: index + 1 }));
  const isWished = ({ id, parts }: (typeof all)[number]): boolean =>
    id === wishes.way || parts.some(({ number }) => number === wishes.line);
  const tried = sortBy(all, ({ parts }) => [-parts.length]).filter((one, place) => place < MOST_TRIED || isWished(one));
  const ranked = tried.map((candidate) => {
    const read = readCandidate(outline, candidate, { kind: wishes.kind });
    const items = read.items.filter(({ isHeading }) => !isHeading);
    const trial = {
      ...candidate,
      kind: read.choices.kind,
      items,
      covered: new Set([...read.rows.map(({ number }) => number), ...read.under.keys()]),
    };
    return {
      ...trial,
      read,
      score: all.length > 1 ? scoreOf(trial, setting) : 0,
    };
  });
  return sortBy(ranked, ({ score, items }) => [Number(items.length === 0), -score]);
}

const titlesOf = ({ items }: Ranked): string => items.map(({ title }) => nameKey(title)).join('\n');

/** Those that give different titles. */
export const distinctWays = (ways: readonly Ranked[]): Ranked[] =>
  ways.filter(
    (way, place) =>
      way.items.length > 0 &&
      ways.findIndex((other) => other.items.length === way.items.length && titlesOf(other) === titlesOf(way)) === place,
  );
