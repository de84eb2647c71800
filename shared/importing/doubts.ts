import { t } from '../words/words';
import type { LooseEnd } from './accounting';
import {
  type DocumentLine,
  type Doubt,
  encodingTitle,
  type Item,
  type Letters,
  type Way,
  warningAt,
  wayLabel,
} from './reading';
import { isNumbering, isTiming } from './table/cell-clues';
import { meaningOf } from './table/header-words';
import { shareOf, valuesIn } from './table/row';
import type { Ranked, Read } from './ways/ranking';

/** One for each cause, which names its first line. */
export function looseEndDoubts(ends: readonly LooseEnd[], document: readonly DocumentLine[]): Doubt[] {
  return [...new Set(ends.map(({ cause }) => cause))].map((message) => {
    const [{ part }, ...others] = ends.filter((end) => end.cause === message) as [LooseEnd, ...LooseEnd[]];
    const [cause, count] = [t(message), others.length];
    const all =
      count > 0 ? t('{cause}, like {count, plural, one {# more row} other {# more rows}}', { cause, count }) : cause;
    return { about: 'rows', text: warningAt(part.number, document[part.index]?.openText ?? '', `${all}.`).text };
  });
}

export function rivalDoubts(taken: Ranked, ways: readonly Way[]): Doubt[] {
  const rivals = ways.filter(({ id, isClose }) => isClose && id !== taken.id);
  return rivals.map((way) => {
    const cause = t('may begin the list instead: {way}.|follows “Row 3 (Mirror)”', { way: wayLabel(way) });
    return { about: 'way', text: warningAt(way.row, way.titles[0] ?? '', cause).text, other: { way: way.id } };
  });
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

/** Drills have no lengths, unless those are under a header that is not known. */
export function columnDoubts({ table, choices }: Read, leftOut: readonly string[]): Doubt[] {
  const rows = table.body.filter(({ isHeading }) => !isHeading);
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
