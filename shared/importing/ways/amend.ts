import { sortBy, sum } from '../../util/lists';
import type { Amendment, ListKind, Wishes } from '../reading';
import type { Candidate } from './candidates';
import { lengthOf, listKeyOf, numbersOf, type Part } from './outline';
import { hasRow, type Ranked, trialOf, wishedWay } from './ranking';

/** A row that holds several added ones becomes their heading, unless they are too long to be its parts. */
function headsAdded(row: Part, added: readonly Part[]): boolean {
  const inner = added.filter(({ index }) => index > row.index && index < row.end);
  return inner.length > 1 && !(lengthOf(row) > 0 && sum(inner.map(lengthOf)) > lengthOf(row));
}

function joinedTo({ parts }: Ranked, added: readonly Part[]): Candidate {
  const kept = parts.filter((row) => !headsAdded(row, added));
  return { of: 'timed', parts: sortBy([...kept, ...added], ({ index }) => [index]) };
}

/** A way with more lines as its rows, or fewer. */
export function amended(
  outline: readonly Part[],
  way: Ranked,
  amendment: Amendment,
  kind: ListKind | undefined,
): Ranked {
  const [own, wanted, dropped] = [new Set(way.parts), new Set(amendment.with), new Set(amendment.without)];
  const added = outline.filter((part) => wanted.has(part.number) && !own.has(part) && !part.isPrivate);
  const whole = added.length > 0 ? { ...way, ...trialOf(outline, joinedTo(way, added), kind) } : way;
  // A row is dropped after it is read, so that the row above does not gain its time.
  const items = whole.items.filter(({ row }) => !dropped.has(row));
  return { ...whole, items, with: numbersOf(added), without: [...dropped] };
}

/** What is taken already, with these lines put on the other side of its edge. */
export function across(way: Ranked, lines: readonly number[]): Amendment {
  return {
    with: [...(way.with ?? []), ...lines.filter((line) => !hasRow(way, line))],
    without: [...(way.without ?? []), ...lines.filter((line) => hasRow(way, line))],
  };
}

/** A line that is clicked may be meant as well as the rows before: alone, or with the rest of its list. */
export function additions(
  outline: readonly Part[],
  ranked: readonly Ranked[],
  { line, before, kind }: Wishes,
): Ranked[] {
  const [earlier, own] = [wishedWay(ranked, before ?? {}), wishedWay(ranked, { line })];
  const clicked = outline.find(({ number }) => number === line);
  if (!earlier || !own || !clicked) return [];
  const list = own.parts.filter((part) => listKeyOf(part) === listKeyOf(clicked));
  return [list, clicked.cells ? list : [clicked]].map((parts) =>
    amended(outline, earlier, { ...before, with: [...(before?.with ?? []), ...numbersOf(parts)] }, kind),
  );
}

/** A row that is left out may stand for more: the rest of its list, or all from it to the nearer end. */
export function removals({ parts, without = [] }: Ranked): number[][] {
  const place = parts.findIndex(({ number }) => number === without.at(-1));
  const clicked = parts[place];
  if (!clicked) return [];
  const toEnd = place < parts.length / 2 ? parts.slice(0, place) : parts.slice(place);
  return [parts.filter((part) => listKeyOf(part) === listKeyOf(clicked)), toEnd].map(numbersOf);
}
