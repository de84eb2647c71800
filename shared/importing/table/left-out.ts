import { type Layout, ROLES } from '../reading';
import { valuesIn } from './row';
import { surnameColumns, type Table } from './table';
import { continuesLength } from './timing';

/** The headers of the columns that hold something and are not brought in. */
export function columnsLeftOut(table: Table, choices: Layout): string[] {
  const { header, headers, body } = table;
  const { kind, columns } = choices;
  const used = new Set([...ROLES[kind].map((role) => columns[role]), ...surnameColumns(table, columns)]);
  if (kind !== 'people' && continuesLength(header?.cells ?? [], choices)) used.add((columns.length ?? 0) + 1);
  // A plan reads every column of its own export.
  // Not translated: the export’s own headers.
  const [first, last] = [headers.indexOf('Kind'), headers.indexOf('Plan finishes')];
  const isStated = (column: number): boolean => kind === 'plan' && first >= 0 && column >= first && column <= last;
  const rows = body.filter(({ isHeading }) => !isHeading);
  return headers.filter((_, column) => !used.has(column) && !isStated(column) && valuesIn(rows, column).length > 0);
}
