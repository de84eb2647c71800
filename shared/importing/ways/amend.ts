import { sum } from '../../util/lists';
import type { Amendment, ListKind, Wishes } from '../reading';
import { lengthOf, listOf, type Part } from './outline';
import { hasRow, type Ranked, trialOf, wishedWay } from './ranking';

/** A row that holds several added ones becomes their heading, unless they are too long to be its parts. */
function headsAdded(row: Part, added: readonly Part[]): boolean {
  const inner = added.filter(({ index }) => index > row.index && index < row.end);
  return inner.length > 1 && !(lengthOf(row) > 0 && sum(inner.map(lengthOf)) > lengthOf(row));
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
  const parts = [...way.parts.filter((row) => !headsAdded(row, added)), ...added].sort((a, b) => a.index - b.index);
  const whole = added.length > 0 ? { ...way, ...trialOf(outline, { of: 'timed', parts }, kind) } : way;
  // A row is dropped after it is read, so that the row above does not gain its time.
  const items = whole.items.filter(({ row }) => !dropped.has(row));
  return { ...whole, items, with: added.map(({ number }) => number), without: [...dropped] };
}

const numbersOf = (parts: readonly Part[]): number[] => parts.map(({ number }) => number);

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
  const list = own.parts.filter((part) => listOf(part) === listOf(clicked));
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
  return [parts.filter((part) => listOf(part) === listOf(clicked)), toEnd].map(numbersOf);
}
