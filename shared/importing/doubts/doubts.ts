import { shareOf } from '../../util/lists';
import { t } from '../../words/words';
import { isNumbering, isTiming } from '../clues/cells';
import { meaningOf } from '../clues/header-words';
import { areFullNames } from '../clues/names';
import {
  type DocumentLine,
  type Doubt,
  encodingTitle,
  excerpt,
  type Item,
  type Letters,
  type Way,
  warningAt,
  wayLabel,
} from '../reading';
import { earlierTitles } from '../table/columns';
import { filledCount, valuesIn } from '../table/row';
import type { Read } from '../ways/ranking';

import type { Fault } from './faults';

export function faultDoubt([message, [row = 0, ...others], isWarned]: Fault, document: readonly DocumentLine[]): Doubt {
  const [cause, count] = [t(message), others.length];
  const all =
    count > 0 ? t('{cause}, like {count, plural, one {# more row} other {# more rows}}', { cause, count }) : cause;
  return {
    about: 'rows',
    isWarned,
    text: warningAt(row, document.find((line) => line.row === row)?.openText ?? '', `${all}.`).text,
  };
}

export function rivalDoubt(way: Way): Doubt {
  const values = { row: way.row, title: excerpt(way.titles[0] ?? ''), way: wayLabel(way) };
  const text = t('A second reading begins at row {row} ({title}): {way}.|way is “3 drills, from the table”', values);
  return { about: 'way', text, other: { way: way.id } };
}

export function letterDoubts(letters: Letters | undefined): Doubt[] {
  const [taken, ...others] = letters && !letters.isChosen ? letters.spellings : [];
  return others.map(({ encoding, row, sample }) => ({
    about: 'letters',
    text: t('Row {row} has “{taken}”, which in {encoding} would be “{other}”.', {
      row,
      taken: taken?.sample ?? '',
      encoding: encodingTitle(encoding),
      other: sample,
    }),
    other: { encoding },
  }));
}

export function kindDoubts({ otherKind }: Read, [first]: readonly Item[]): Doubt[] {
  if (!otherKind || !first) return [];
  const cause =
    otherKind === 'drills'
      ? t('and those below it are taken to be people, but may be drills.|follows “Row 3 (Mirror)”')
      : t('and those below it are taken to be drills, but may be people.|follows “Row 3 (Mirror)”');
  return [{ about: 'kind', text: warningAt(first.row, first.title, cause).text, other: { kind: otherKind } }];
}

/** A column that is left out may hold the titles, or lengths under a header that is not known. */
export function columnDoubts({ table, choices }: Read, leftOut: readonly string[]): Doubt[] {
  const rows = table.body.filter(({ isHeading }) => !isHeading);
  const wide = rows.filter((row) => filledCount(row) > 1);
  const passed = table.headers[earlierTitles(table.header, wide, choices.columns.title) ?? -1];
  if (passed && leftOut.includes(passed) && choices.kind !== 'people')
    return [
      { about: 'rows', text: t('The column “{header}” is left out, but may hold the titles.', { header: passed }) },
    ];
  const { title, surname } = choices.columns;
  if (!table.header && surname !== null && surname < (title ?? 0)) {
    const header = table.headers[surname] ?? '';
    return [{ about: 'rows', text: t('The column “{header}” is read as surnames, but may hold roles.', { header }) }];
  }
  const names = table.headers.find(
    (one, column) => leftOut.includes(one) && !meaningOf(one) && areFullNames(valuesIn(rows, column)),
  );
  if (names && choices.kind === 'people' && !meaningOf(table.headers[choices.columns.title ?? -1] ?? ''))
    return [
      { about: 'rows', text: t('The column “{header}” is left out, but may hold the names.', { header: names }) },
    ];
  const header = table.headers.find(
    (one, column) =>
      leftOut.includes(one) &&
      !meaningOf(one) &&
      shareOf(valuesIn(rows, column), isTiming) > 0.5 &&
      !isNumbering(valuesIn(rows, column)),
  );
  if (!header || rows[0]?.isLine || choices.kind !== 'drills' || choices.columns.length !== null) return [];
  return [{ about: 'rows', text: t('The column “{header}” is left out, but may hold lengths.', { header }) }];
}
