import { unitIn } from '../clues/header-words';
import type { Layout, ListKind, Wishes } from '../reading';
import { guessColumns } from './columns';
import { type Items, itemsOf } from './items';
import { cellOf, type Row } from './row';
import { type Table, tableOf } from './table';
import { guessColon } from './timing';

export interface RowsRead extends Items {
  table: Table;
  choices: Layout;
  /** Another kind that they may as well be. */
  otherKind: ListKind | undefined;
}

/** What is written above the rows. */
interface Above {
  /** Those that are over all of them, outermost first. */
  headings: string[];
  /** The document's first lines. */
  opening: string[];
}

/** Finds the header, the kind of list and its columns, and makes the items. */
export function readRows(rows: readonly Row[], { headings, opening }: Above, wishes: Wishes): RowsRead {
  const table = tableOf(rows, wishes.headerRow);
  const { header, body } = table;
  const { kind, columns, otherKind } = guessColumns(table, [...opening, ...headings], wishes.kind, wishes.columns);
  const lengthHeader = header ? cellOf(header, columns.length) : '';
  const choices = {
    kind,
    headerRow: header?.number ?? null,
    columns,
    unit: wishes.unit ?? unitIn(lengthHeader) ?? 'minutes',
    colon: wishes.colon ?? guessColon(lengthHeader, body, columns),
  };
  const { warnings, ...made } = itemsOf(table, choices, headings.at(-1) ?? '');
  return { table, choices, ...made, warnings: [...table.doubts, ...warnings], otherKind };
}
