import { MEGABYTE } from '../util/limits';
import { msg, t } from '../words/words';

export const LARGEST_FILE = 5 * MEGABYTE;
export const LARGEST_UNPACKED = 50 * MEGABYTE;
export const MOST_ROWS = 5000;
export const MOST_COLUMNS = 256;
/** How far down a header may be. It and the titles above it do not count against the limit on rows. */
export const HEADER_DEPTH = 50;

/** Why a list cannot be read, and what to do, in the user's words. */
export class ListRefusal extends Error {}

export const TOO_MANY_ROWS = msg('The list has more than 5,000 rows, which is the limit. Split it into shorter lists.');

/** Call it with a file's size to refuse the file before loading it. */
export function checkSize(bytes: number): void {
  if (bytes <= LARGEST_FILE) return;
  throw new ListRefusal(t('The list is larger than 5 MB, which is the limit. Copy just its rows into a new file.'));
}

export function checkRowCount(count: number): void {
  if (count > MOST_ROWS + HEADER_DEPTH) throw new ListRefusal(t(TOO_MANY_ROWS));
}

export function checkColumnCount(count: number, row: number): void {
  if (count <= MOST_COLUMNS) return;
  throw new ListRefusal(
    t('Row {row} has more than {most} columns, which is the limit. Delete the spare ones.', {
      row,
      most: MOST_COLUMNS,
    }),
  );
}
