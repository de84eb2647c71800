import { shareOf } from '../../util/lists';
import { joinedLines } from '../clues/asides';
import { isNumber, isText, isTiming } from '../clues/cells';
import { readClock, readSpan } from '../clues/clock';
import { meaningOf } from '../clues/header-words';
import { lineParts } from '../clues/line';
import { areFullNames, areRoles, areSurelyNames, hasGivenName } from '../clues/names';
import { isTeam } from '../clues/section-words';
import type { ListKind } from '../reading';
import { cellOf, filledCount, type Row, valuesIn, widthOf } from '../table/row';
import { splitLines } from '../table/split-lines';
import type { Part } from './outline';

/** In a document's table a time may have a remark after it, and a length may share its title's cell. */
function withTimesApart(written: readonly Row[]): Row[] {
  const bare = (cell: string): string =>
    readSpan(cell) ? cell : ([cell.replace(/\s*[(\n][\s\S]*/, '')].find(isTiming) ?? cell);
  const rows = written.map((row) => ({ ...row, cells: row.isWritten ? row.cells.map(bare) : row.cells }));
  const columnOf = (test: (cell: string) => boolean): number =>
    Array.from({ length: widthOf(rows) }).findIndex(
      (_, column) => shareOf(rows, (row) => test(cellOf(row, column))) >= 0.5,
    );
  const partsOf = (cell: string): ReturnType<typeof lineParts> => lineParts(cell.replace(/\n(?=\(?\d)/, ' '));
  const column = columnOf((cell) => /\p{L}/u.test(partsOf(cell).length));
  const isTime = (cell: string): boolean => (readSpan(cell) ?? readClock(cell)) !== null;
  const hasLengths =
    columnOf((cell) => isTiming(cell) && !isNumber(cell) && !isTime(cell)) >= 0 ||
    rows[0]?.cells.some((cell) => ['length', 'unit', 'min'].includes(meaningOf(cell) ?? ''));
  // Beside a start, a length in a later column is only part of what is said there.
  const isWanted = columnOf(isTime) >= 0 ? column === columnOf(isText) : rows[0]?.isWritten;
  if (column < 0 || hasLengths || !isWanted) return rows;
  const top = rows.findIndex((row) => filledCount(row) > 1);
  return rows.map((row, place) => {
    const { title, length, words } = partsOf(cellOf(row, column));
    if (row.isHeading) return row;
    // Not translated: a header for the reader itself.
    const split = length ? [joinedLines(title, words), length] : [cellOf(row, column), place === top ? 'Length' : ''];
    return { ...row, cells: [...row.cells.slice(0, column), ...split, ...row.cells.slice(column + 1)] };
  });
}

/** The rows that head a section or the whole table: one cell among wider rows, set apart as theirs are not. */
function headingRows(parts: readonly Part[]): Part[] {
  const wide = new Set(parts.filter(({ cells = [] }) => cells.filter(Boolean).length > 1));
  if (
    wide.size < parts.length / 2 ||
    shareOf([...wide], ({ isBold, cells = [] }) => isBold && isText(cells[0] ?? '')) > 0.5
  )
    return [];
  return parts.filter((part) => {
    if (!part.isBold || wide.has(part)) return false;
    const { time, length } = lineParts(part.text);
    return isText(part.text) && !time && !length && !hasGivenName(part.text);
  });
}

/** Teams that stand side by side, each under its name, are one list of people. */
function stackedTeams([top, ...body]: readonly Row[]): Row[] | undefined {
  const areTeams = top?.cells.every((cell, column) => isTeam(cell) && areSurelyNames(valuesIn(body, column)));
  return areTeams
    ? body.flatMap((row) => row.cells.flatMap((cell) => (cell ? { ...row, cells: [cell] } : [])))
    : undefined;
}

/** So are teams that each have a row, after their name. */
function teamsInRows(rows: readonly Row[]): Row[] | undefined {
  const members = (row: Row): string[] => row.cells.slice(1).filter(Boolean);
  const areTeams =
    widthOf(rows) > 2 &&
    // Games too may have their players beside them.
    shareOf(valuesIn(rows, 0), (name) => areRoles([name])) >= 0.5 &&
    !areSurelyNames(valuesIn(rows, 0)) &&
    areFullNames(rows.flatMap(members)) &&
    rows.every((row) => areSurelyNames(members(row)) && members(row).every((name) => name.includes(' ')));
  return areTeams ? rows.flatMap((row) => members(row).map((name) => ({ ...row, cells: [name] }))) : undefined;
}

/** Beside these, a second column of names is a surname, or a second player of a game. */
const NOT_OF_A_FOLD = ['forename', 'surname', 'drill', 'act', 'length', 'unit', 'time', 'start'];

/** A register that is folded to fit its page has the same header over each half. */
function unfolded([top, ...body]: readonly Row[]): Row[] | undefined {
  const header = top?.cells ?? [];
  const names = header.flatMap((cell, column) => (['person', 'name'].includes(meaningOf(cell) ?? '') ? column : []));
  const [first = 0] = names;
  if (!top || names.length < 2 || names.some((column) => header[column] !== header[first])) return undefined;
  if (header.some((cell) => NOT_OF_A_FOLD.includes(meaningOf(cell) ?? ''))) return undefined;
  const rows = body.flatMap((row) =>
    names.flatMap((column) => (row.cells[column] ? { ...row, cells: [cellOf(row, column)] } : [])),
  );
  return [{ ...top, cells: [cellOf(top, first)] }, ...rows];
}

/** `wanted` is the kind that the list must be, if it is known. */
export function tableRows(parts: readonly Part[], wanted: ListKind | undefined): Row[] {
  const headings = new Set(headingRows(parts).map(({ number }) => number));
  const rows = parts
    .filter(({ isHeader, cells }, place) => place === 0 || !isHeader || cells?.[0] !== parts[0]?.cells?.[0])
    .map(({ number, cells = [], isHeader, group }) => ({
      number,
      cells,
      isHeader,
      isWritten: group !== undefined,
      ...(headings.has(number) && { isHeading: true }),
    }));
  if (widthOf(rows) === 1) return splitLines(rows);
  if (wanted && wanted !== 'people') return withTimesApart(rows);
  return stackedTeams(rows) ?? teamsInRows(rows) ?? unfolded(rows) ?? withTimesApart(rows);
}
