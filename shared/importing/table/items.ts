import { LONGEST_CARD, LONGEST_NAME } from '../../util/limits';
import { nameKey } from '../../util/text';
import { t } from '../../words/words';
import { joinedLines, splitAsides } from '../clues/asides';
import { readClock } from '../clues/clock';
import { withoutMarker } from '../clues/line';
import { withoutContact } from '../clues/names';
import { excerpt, type Item, type Layout, type ListKind, type Warning, warningAt } from '../reading';
import { bodyOf } from './body';
import { cellOf, filledCount, type Row, textOf } from './row';
import { surnameColumns, type Table } from './table';
import { timingsOf } from './timing';
import { weeksOf } from './weeks';

export const TOTAL =
  /^(?:grand |sub-? ?)?(?:(?:durée |duración |tiempo )?total[es]?|(?:workshop|lesson|session|class) (?:length|duration)|=(?: ?\d+ ?\w*)?|sum|summe|gesamt(?:dauer|zeit)?)(?: (?:time|length|duration|minutes|estimated|estimée?|estimad[oa]|(?:de la )?(?:séance|sesión)|session|lesson))? ?:?$/i;

const rowKey = ({ cells }: Row): string => nameKey(cells.join('\n'));

/** The plan's own export says what each row is, so nothing in it is guessed at. */
function statedKind(row: Row, { headers }: Table): string {
  return nameKey(row.cells[headers.findIndex((header) => /^kind$/i.test(header))] ?? '');
}

function titleOf(row: Row, table: Table, { kind, columns }: Layout): string {
  // With no column for its cards, a deck takes each row whole, commas and all.
  if (kind === 'deck' && columns.title === null) return textOf(row);
  const parts = [columns.title, ...surnameColumns(table, columns)].map((column) => cellOf(row, column));
  const title = parts.filter(Boolean).join(' ');
  return kind === 'people' ? withoutContact(title) : title;
}

/** A row's title and words less their asides, and its reminders with them. */
function textsOf(row: Row, table: Table, choices: Layout): Pick<Item, 'title' | 'words' | 'notes'> {
  const { kind, columns } = choices;
  const asItIs = (words: string): ReturnType<typeof splitAsides> => ({ words, notes: '' });
  const split = kind === 'people' || statedKind(row, table) ? asItIs : splitAsides;
  const [own, said] = [titleOf(row, table, choices), cellOf(row, columns.words)];
  // A row with no title goes by the first line of its words.
  const [written, words] = own || statedKind(row, table) ? [own, said] : [said, ''];
  const [first = '', ...more] = (row.isWritten || !own) && kind !== 'people' ? written.split('\n') : [written];
  const title = split(row.isWritten ? withoutMarker(first) : first);
  const texts = [more.join('\n'), words, ...(row.under?.words.split('\n') ?? [])].map(split);
  return {
    title: title.words,
    words: joinedLines(...texts.map((text) => text.words)),
    notes: joinedLines(cellOf(row, columns.notes), row.under?.notes, ...[title, ...texts].map(({ notes }) => notes)),
  };
}

const isLoneStart = (row: Row, { columns }: Layout): boolean =>
  filledCount(row) === 1 && !row.under && readClock(cellOf(row, columns.start)) !== null;

const isEmptySlot = (row: Row, { kind, columns: { start, end } }: Layout): boolean =>
  kind === 'plan' &&
  !row.isLine &&
  !row.under &&
  cellOf(row, start) !== '' &&
  row.cells.every((cell, column) => !cell || column === start || column === end);

/** Why a row below the header is no part of the list, if it is not. */
function reasonToLeaveOut(row: Row, table: Table, choices: Layout, headerKey: string | undefined): string | null {
  const title = titleOf(row, table, choices);
  if (rowKey(row) === headerKey) return t('repeats the header, so it is left out.|follows “Row 3 (Mirror)”');
  const label = choices.kind === 'people' ? title.replace(/(?<=^(?:total|gesamt|summe)\S*) .*/i, '') : title;
  if (TOTAL.test(label || (row.cells.find(Boolean) ?? '')) && !statedKind(row, table))
    return t('is a total, so it is left out.|follows “Row 3 (Mirror)”');
  if (choices.kind === 'deck' && !title) return t('has no card, so it is left out.|follows “Row 3 (Mirror)”');
  if (choices.kind === 'deck' && title.length > LONGEST_CARD)
    return t('is longer than a card can be ({most} letters), so it is left out.|follows “Row 3 (Mirror)”', {
      most: LONGEST_CARD,
    });
  return choices.kind === 'people' && !title ? t('has no name, so it is left out.|follows “Row 3 (Mirror)”') : null;
}

function repeatWarnings(items: readonly Item[], kind: ListKind): Warning[] {
  const firstRows = new Map<string, number>();
  return items.flatMap(({ row, title }) => {
    const first = firstRows.get(nameKey(title));
    if (first === undefined) firstRows.set(nameKey(title), row);
    if (first === undefined) return [];
    const cause =
      kind === 'people'
        ? t('has the same name as row {first}. Add an initial to one of them.|follows “Row 3 (Mirror)”', { first })
        : t('has the same name as row {first}.|follows “Row 3 (Mirror)”', { first });
    return warningAt(row, title, cause);
  });
}

/** What is odd about a row's cells, whatever its length. */
function cellProblems(row: Row, title: string, { header }: Table, { kind }: Layout): string[] {
  const spare = header ? row.cells.slice(header.cells.length).find(Boolean) : undefined;
  return [
    !title && t('has no title.|follows “Row 3 (Mirror)”'),
    title.includes('\n') &&
      t('has a title of several lines, which are joined. Check it for a stray quote.|follows “Row 3 (Mirror)”'),
    title.includes('\ufffd') &&
      t('has letters that could not be read. Save the list as UTF-8.|follows “Row 3 (Mirror)”'),
    kind === 'people' &&
      title.length > LONGEST_NAME &&
      t('is longer than a name can be ({most} letters).|follows “Row 3 (Mirror)”', { most: LONGEST_NAME }),
    kind === 'people' &&
      row.under &&
      t('has “{words}” under it, which is left out.|follows “Row 3 (Mirror)”', {
        words: excerpt(row.under.words || row.under.notes),
      }),
    spare &&
      t('has “{cell}” beyond the last header. Check it for a stray separator.|follows “Row 3 (Mirror)”', {
        cell: excerpt(spare),
      }),
  ].flatMap((problem) => problem || []);
}

const untimedAt = (row: number, title: string, cause: string): Warning => ({
  ...warningAt(row, title, t('{cause}, so it is untimed.|cause is “has no length”, said of a row', { cause })),
  ifTimed: warningAt(
    row,
    title,
    t('{cause}, so it has the library’s length.|cause is “has no length”, said of a row', { cause }),
  ).text,
});

export interface Items {
  items: Item[];
  warnings: Warning[];
  /** The rows that start before or after the end of the row above. */
  outOfStep: number[];
}

/** Every row below the header becomes an item, or a warning that says why it did not. */
export function itemsOf(table: Table, choices: Layout, firstHeading: string): Items {
  const { kind, columns } = choices;
  const warnings: Warning[] = [];
  const headerKey = table.header && rowKey(table.header);
  const body = bodyOf(table.body, choices);
  const rows = [...body.rows, ...body.footer].filter((row) => {
    const reason =
      reasonToLeaveOut(row, table, choices, headerKey) ??
      (body.footer.includes(row) &&
        t('is taken to be a remark below the list, so it is left out.|follows “Row 3 (Mirror)”'));
    if (reason) warnings.push(warningAt(row.number, splitAsides(row.cells.find(Boolean) ?? '').words, reason));
    return !reason;
  });

  const timings = timingsOf(rows, choices, table.header?.cells ?? []);
  const weeks = kind === 'plan' || kind === 'drills' ? weeksOf(rows, columns.week, columns.title) : [];
  const items: Item[] = [];
  let heading = firstHeading;
  for (const [index, row] of rows.entries()) {
    const { title, words, notes } = textsOf(row, table, choices);
    if (index > 0 && index === rows.length - 1 && isLoneStart(row, choices)) {
      warnings.push(
        warningAt(row.number, textOf(row), t('is only the time at which the plan ends.|follows “Row 3 (Mirror)”')),
      );
      continue;
    }
    if (row.isHeading && kind !== 'plan') {
      heading = title;
      continue;
    }
    const { length, problem, gapBefore = 0 } = timings[index] ?? {};
    const above = items.at(-1);
    // A cell that is merged over several times is saved in the first alone.
    if (above?.seconds && above.title !== t('Untitled') && length && gapBefore === 0 && isEmptySlot(row, choices)) {
      above.seconds += length.seconds;
      const cause = t('has only a time, so “{title}” goes on through it.|follows “Row 3 (Mirror)”', {
        title: excerpt(above.title),
      });
      warnings.push(warningAt(row.number, textOf(row), cause));
      continue;
    }
    const needsLength = kind === 'plan' && !/^(?:heading|note)$/.test(statedKind(row, table));
    const problems = cellProblems(row, title, table, choices);
    if (row.isHeading) problems.push(t('is a heading, so it is untimed.|follows “Row 3 (Mirror)”'));
    warnings.push(...problems.map((cause) => warningAt(row.number, title, cause)));
    if (problem && !row.isHeading && (needsLength || cellOf(row, columns.length)))
      warnings.push(length ? warningAt(row.number, title, problem) : untimedAt(row.number, title, problem));
    items.push({
      row: row.number,
      title:
        title
          .split('\n')
          .map((line) => line.trim())
          .filter(Boolean)
          .join(' ') || t('Untitled'),
      ...length,
      ...(gapBefore > 0 && !statedKind(row, table) && { gapBefore }),
      ...(row.isHeading && { isHeading: true }),
      ...(weeks[index] !== undefined && { week: weeks[index] }),
      words,
      notes,
      category: cellOf(row, columns.category) || heading,
      cells: Object.fromEntries(table.headers.map((header, column) => [header, cellOf(row, column)])),
    });
  }
  if (kind !== 'plan') warnings.push(...repeatWarnings(items, kind));
  const outOfStep = rows.flatMap((row, index) =>
    timings[index]?.gapBefore && !statedKind(row, table) ? row.number : [],
  );
  return { items, warnings, outOfStep };
}
