import { sortBy, sum } from '../../util/lists';
import { nameKey } from '../../util/text';
import { speaksOfCards } from '../clues/section-words';
import type { Amendment, Item, ListKind, Wishes } from '../reading';
import { type RowsRead, readRows } from '../table/read-rows';
import { type Candidate, candidatesIn } from './candidates';
import { scoreOf, type Trial } from './evidence';
import { type Listing, listingOf, titleOf } from './listing';
import { ancestorsOf, type Part, repeatedLabels } from './outline';

/** Only the longest are weighed, which keeps a long document quick. */
const MOST_TRIED = 300;

export type Read = RowsRead & Listing & { headings: Part[] };

export interface Ranked extends Trial, Amendment {
  /** From 1, in the order of the document, so that it means the same whatever else is chosen. */
  id: number;
  score: number;
  read: Read;
}

export function readCandidate(outline: readonly Part[], candidate: Candidate, wishes: Wishes): Read {
  const [first, last] = [candidate.parts[0], candidate.parts.at(-1)];
  const headings = first && last ? ancestorsOf(first).filter(({ end }) => end > last.index) : [];
  const titles = headings.map(({ text }) => titleOf(text));
  const listing = listingOf(outline, candidate, wishes.kind);
  const opening = outline.slice(0, Math.min(first?.index ?? 0, 3)).filter((part) => !headings.includes(part));
  const read = readRows(listing.rows, { headings: titles, opening: opening.map(({ text }) => text) }, wishes);
  const isDeck = read.choices.kind === 'deck' || (read.choices.kind !== 'plan' && speaksOfCards(titles.at(-1) ?? ''));
  return isDeck && !wishes.kind
    ? readCandidate(outline, candidate, { ...wishes, kind: 'deck' })
    : { ...listing, ...read, headings };
}

export function trialOf(
  outline: readonly Part[],
  candidate: Candidate,
  kind: ListKind | undefined,
): Trial & { read: Read } {
  const read = readCandidate(outline, candidate, { kind });
  return {
    ...candidate,
    read,
    kind: read.choices.kind,
    items: read.items.filter(({ isHeading }) => !isHeading),
    covered: new Set([...read.rows.map(({ number }) => number), ...read.under.keys()]),
  };
}

/** The ways to read an outline, likeliest first. */
export function rankedWays(outline: readonly Part[], wishes: Wishes, isInLibrary: (item: Item) => unknown): Ranked[] {
  const setting = { outline, repeated: repeatedLabels(outline), wanted: wishes.kind, isInLibrary };
  const all = candidatesIn(outline).map((candidate, index) => ({ ...candidate, id: index + 1 }));
  const isWished = ({ id, parts }: (typeof all)[number]): boolean =>
    id === wishes.way || id === wishes.before?.way || parts.some(({ number }) => number === wishes.line);
  const tried = sortBy(all, ({ parts }) => [-parts.length]).filter((one, place) => place < MOST_TRIED || isWished(one));
  const ranked = tried.map((candidate) => {
    const trial = trialOf(outline, candidate, wishes.kind);
    return { ...trial, id: candidate.id, score: all.length > 1 ? scoreOf(trial, setting) : 0 };
  });
  return sortBy(ranked, ({ score, items }) => [Number(items.length === 0), -score]);
}

const outcomeOf = ({ kind, items }: Ranked): string =>
  kind + items.map(({ title, seconds }) => `${nameKey(title)} ${seconds}`).join('\n');

/** Those that bring in something, and something different. */
export function distinctWays(ways: readonly Ranked[]): Ranked[] {
  const outcomes = ways.map(outcomeOf);
  return ways.filter((way, place) => way.items.length > 0 && outcomes.indexOf(outcomes[place] ?? '') === place);
}

/** How likely the first of some ways is to be the right one, from 0 to 1. */
export function chanceOfFirst(ranked: readonly Ranked[]): number {
  const [first = 1, ...others] = distinctWays(ranked).map(({ score }) => Math.exp(score));
  return first / (first + sum(others));
}

export const hasRow = ({ items }: Ranked, row: number | undefined): boolean => items.some((item) => item.row === row);

/** The ways that have the line that was clicked. It may be a table's header, and so no row. */
export const waysWith = (ranked: readonly Ranked[], line: number | undefined): Ranked[] =>
  ranked.filter(({ parts }) => parts.some(({ number }) => number === line));

/** The way that was chosen, or the likeliest with the line that was clicked. */
export function wishedWay(ranked: readonly Ranked[], { way, line }: Wishes): Ranked | undefined {
  const withLine = waysWith(ranked, line);
  return ranked.find(({ id }) => id === way) ?? withLine.find((one) => hasRow(one, line)) ?? withLine[0];
}
