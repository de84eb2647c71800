import { shareOf } from '../../util/lists';
import { t } from '../../words/words';
import { isLength } from '../clues/cells';
import { meaningOf } from '../clues/header-words';
import { unitNamed } from '../clues/length';
import { namesAList } from '../clues/section-words';
import { type Columns, type Warning, type Wishes, warningAt } from '../reading';
import { headersOf, markedHeader, namedHeader, unnamedHeader } from './header';
import { filledCount, type Row, textOf, widthOf } from './row';

const MOST_TITLES = 5;

/** A sheet, divided at its header. */
export interface Table {
  header: Row | undefined;
  headers: string[];
  above: Row[];
  body: Row[];
  /** Where the division may have cost the list a row. */
  doubts: Warning[];
}

/** With no header, titles are lone cells at the top, which a gap, a `#` or their words set apart from the list. */
function titleCount(rows: readonly Row[]): number {
  const isWide = (row: Row): boolean => filledCount(row) > 1;
  const first = rows.findIndex(isWide);
  const isTable = first >= 0 && first <= MOST_TITLES && shareOf(rows.slice(first), isWide) > 0.8;
  const count = isTable ? first : 1;
  const [title, start] = [rows[count - 1], rows[count]];
  if (!title || !start || title.isHeading || title.under || isWide(title)) return 0;
  const isSetApart = start.number > title.number + 1 || textOf(title).startsWith('#');
  const isNamed = namesAList(textOf(title));
  return (isTable ? isSetApart || isNamed : isSetApart && isNamed) ? count : 0;
}

/** A row of units under the header, such as `(min)`, is part of it. */
function withUnits(header: Row, below: Row | undefined): Row | undefined {
  const isUnit = (cell: string): boolean =>
    /^[([]?\p{L}+\.?[)\]]?$/u.test(cell) && !!unitNamed(cell.toLowerCase().replace(/\W/g, ''));
  const units = below?.cells.filter((cell) => cell && cell !== '-') ?? [];
  if (!below || below.cells[0]?.match(/\p{L}/u) || units.length === 0 || !units.every(isUnit)) return undefined;
  const cells = header.cells.map((cell, column) => {
    const unit = below.cells[column] ?? '';
    return isUnit(unit) ? `${cell} (${unit.replace(/\W/g, '')})` : cell;
  });
  return { ...header, cells };
}

/** A row of dashes is a line across the table, and holds nothing. */
const isRuledOff = ({ cells }: Row): boolean => cells.every((cell) => /^[-–—=_*]*$/.test(cell));

function divided(rows: readonly Row[], written: Row | undefined, top: number): Omit<Table, 'doubts'> {
  const below = rows.filter((row) => row.number > top && !isRuledOff(row));
  const joined = written && withUnits(written, below[0]);
  const [header, rest] = joined ? [joined, below.slice(1)] : [written, below];
  const over = rows.filter((row) => row.number <= top && row !== written);
  // With a table under each heading, the first heading is above the header but belongs with the others.
  const first = over.at(-1)?.isHeading && rest.some(({ isHeading }) => isHeading) ? over.slice(-1) : [];
  const [above, body] = [over.slice(0, over.length - first.length), [...first, ...rest]];
  return { header, above, body, headers: headersOf(header, widthOf(header ? [header, ...body] : body)) };
}

/** A second surname may have the next column. */
export function surnameColumns({ header }: Table, { surname }: Columns): number[] {
  if (surname === null) return [];
  return meaningOf(header?.cells[surname + 1] ?? '') === 'surname' ? [surname, surname + 1] : [surname];
}

export function tableOf(rows: readonly Row[], headerRow: Wishes['headerRow']): Table {
  if (headerRow !== undefined) {
    const chosen = rows.find(({ number }) => number === headerRow);
    return { ...divided(rows, chosen, headerRow ?? 0), doubts: [] };
  }
  const named = markedHeader(rows) ?? namedHeader(rows);
  const header = named ?? unnamedHeader(rows);
  const table = divided(rows, header, header?.number ?? rows[titleCount(rows) - 1]?.number ?? 0);
  const looksLikeBlock = ({ cells }: Row): boolean => cells.some(isLength) && !cells.some((cell) => cell.endsWith(':'));
  const doubts = table.above
    .filter((row) => !header || looksLikeBlock(row))
    .map((row) =>
      warningAt(
        row.number,
        textOf(row),
        t('is taken to be a title above the list, so it is left out.|follows “Row 3 (Mirror)”'),
      ),
    );
  if (header && !named)
    doubts.push(warningAt(header.number, textOf(header), t('is taken to be the header.|follows “Row 3 (Mirror)”')));
  return { ...table, doubts };
}
