import { splitAsides } from './clues/asides';
import { type DocumentLine, type Item, ROLES } from './reading';
import { ancestorsOf, type Part } from './ways/outline';
import type { Read } from './ways/ranking';

/** The whole outline, with what a reading made of each line. */
export function documentOf(
  outline: readonly Part[],
  { table, choices, under, items: all }: Read,
  items: readonly Item[],
): DocumentLine[] {
  const uses = new Map<number, DocumentLine['use']>();
  const kept = new Set(items.map(({ row }) => row));
  for (const { number } of table.body) uses.set(number, 'dropped');
  for (const { row } of all) uses.set(row, kept.has(row) ? 'row' : 'dropped');
  for (const { number, isHeading } of table.body) if (isHeading) uses.set(number, 'heading');
  for (const [number, row] of under) uses.set(number, kept.has(row) ? 'under' : 'dropped');
  if (table.header) uses.set(table.header.number, 'header');
  const open = ROLES[choices.kind].flatMap((role) => (role === 'notes' ? [] : (choices.columns[role] ?? [])));

  // Columns are counted in the rows as read, which may be split otherwise than they are written.
  const read = new Map(table.body.map(({ number, cells }) => [number, cells]));

  function openTextOf({ number, text, cells, isPrivate }: Part): string {
    if (isPrivate) return '';
    if (!cells || uses.get(number) === 'header') return splitAsides(text).words;
    // Only a column that is brought in for the room is known not to be private.
    const shown =
      uses.has(number) && open.length > 0
        ? (read.get(number) ?? []).filter((_, column) => open.includes(column))
        : cells.filter(Boolean).slice(0, 1);
    return shown
      .map((cell) => splitAsides(cell).words)
      .filter(Boolean)
      .join(', ');
  }

  return outline.map((part) => ({
    row: part.number,
    kind: part.kind,
    text: part.text,
    openText: openTextOf(part),
    depth: ancestorsOf(part).filter(({ kind, number }) => kind === 'item' || uses.get(number) === 'row').length,
    use: uses.get(part.number) ?? 'passed',
    table: part.cells && part.group,
  }));
}
