import { sum } from '../util/lists';
import { t } from '../words/words';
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
} from './reading';
import { cellLength } from './table/cell-clues';
import { bracketedLengths } from './ways/line';
import { fellowsOf, type Part } from './ways/outline';
import { CONVINCING, type Ranked, type Read } from './ways/ranking';
import { isApparatus, isAspect } from './ways/section-words';

const MOST_RIVALS = 2;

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

/** `Zip (5 min), Mirror (20 min)` may be two blocks, unlike `Pairs (10 min): lead (5 min), follow (5 min)`. */
function hasUncountedLengths({ kind, text }: Part): boolean {
  const [own = 0, ...others] = bracketedLengths(text).map((length) => cellLength(length)?.seconds ?? 0);
  return kind !== 'row' && others.length > 0 && sum(others) !== own;
}

/** Another way is nearly as likely, none is convincing, or something that is timed or set like the rows is left out. */
export function wayDoubts(
  taken: Ranked,
  ways: readonly Way[],
  outline: readonly Part[],
  document: readonly DocumentLine[],
): Doubt[] {
  const rivals = ways.filter(({ id, isClose }) => isClose && id !== taken.id).slice(0, MOST_RIVALS);
  const doubts = rivals.map((way): Doubt => {
    const cause = t('may begin the list instead: {way}.|follows “Row 3 (Mirror)”', { way: wayLabel(way) });
    return { about: 'way', text: warningAt(way.row, way.titles[0] ?? '', cause).text, other: { way: way.id } };
  });
  const [first] = taken.items;
  const passed = outline.filter(({ index }) => document[index]?.use === 'passed');
  if (first && taken.score < CONVINCING && passed.length > 1) {
    const cause = t(
      'is taken to begin the list, but nothing in this document is clearly one.|follows “Row 3 (Mirror)”',
    );
    doubts.push({ about: 'rows', text: warningAt(first.row, first.title, cause).text });
  }
  const doubtAbout = ([part, ...others]: Part[], cause: string): Doubt[] => {
    if (!part) return [];
    const title = excerpt(document[part.index]?.openText ?? '');
    const all = t('{cause}, like {count, plural, one {# more row} other {# more rows}}', {
      cause,
      count: others.length,
    });
    return [{ about: 'rows', text: warningAt(part.number, title, `${others.length > 0 ? all : cause}.`).text }];
  };
  const timed = passed.filter((part) => part.isTimed && !taken.read.headings.includes(part));
  // Times mark a plan's rows, but only their look marks drills.
  const alike = (taken.kind === 'drills' && taken.of === 'heading' ? fellowsOf(outline, taken.parts) : []).filter(
    ({ index, text, isTimed }) =>
      document[index]?.use === 'passed' && !isTimed && !isAspect(text) && !isApparatus(text),
  );
  return [
    ...doubts,
    ...doubtAbout(timed, t('has a time but is left out|follows “Row 3 (Mirror)”')),
    ...doubtAbout(
      taken.parts.filter(hasUncountedLengths),
      t('has several lengths but is read as one block|follows “Row 3 (Mirror)”'),
    ),
    ...doubtAbout(alike, t('is set like the rows but is left out|follows “Row 3 (Mirror)”')),
  ];
}

export function kindDoubts({ otherKind }: Read, [first]: readonly Item[]): Doubt[] {
  if (!otherKind || !first) return [];
  const cause =
    otherKind === 'drills'
      ? t('and those below it are taken to be people, but may be drills.|follows “Row 3 (Mirror)”')
      : t('and those below it are taken to be drills, but may be people.|follows “Row 3 (Mirror)”');
  return [{ about: 'kind', text: warningAt(first.row, first.title, cause).text, other: { kind: otherKind } }];
}
