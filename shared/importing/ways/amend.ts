import { sum } from '../../util/lists';
import type { Amendment, ListKind } from '../reading';
import { lengthOf, type Part } from './outline';
import { type Ranked, trialOf } from './ranking';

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
