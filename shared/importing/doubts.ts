import { sum } from '../util/lists';
import { type Message, msg, t } from '../words/words';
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
import { cellLength, isNumbering, isTiming } from './table/cell-clues';
import { meaningOf } from './table/header-words';
import { hasGivenName } from './table/names';
import { shareOf, valuesIn } from './table/row';
import { bracketedLengths, isSentence, statedLength, statesFact, wordCount } from './ways/line';
import { fellowsOf, type Part } from './ways/outline';
import { CONVINCING, type Ranked, type Read } from './ways/ranking';
import { isApparatus, isAspect } from './ways/section-words';

// A reading is given in silence only when no other is close, and it has no loose ends.

const MOST_RIVALS = 2;
const CLOCK_IN_WORDS = /\d[:h]\d\d\b/;
const LENGTH_IN_WORDS = /\d(?:['’](?!\p{L})| ?(?:h|uhr|[ap]m|mins?|mn|minut(?:es|en|os))\b)/iu;

/** The parts that a reading does not account for. `passed` are all that it leaves out, less the headings over it. */
type LooseEnd = (taken: Ranked, passed: readonly Part[], outline: readonly Part[]) => readonly Part[];

const timesLeftOut: LooseEnd = (_, passed) => passed.filter(({ isTimed }) => isTimed);

/** The rest of the rows' own list, or of their headings, less those such as `Materials` that lie round them. */
const fellowsLeftOut: LooseEnd = ({ parts }, passed, outline) => {
  const [runs, fellows] = [new Set(parts.map(({ run }) => run)), new Set(fellowsOf(outline, parts))];
  const isAmong = (index: number): boolean => index > (parts[0]?.index ?? 0) && index < (parts.at(-1)?.index ?? 0);
  const mayBeRow = ({ kind, run, text, index }: Part): boolean =>
    kind === 'heading'
      ? isAmong(index) || !(isAspect(text) || isApparatus(text))
      : runs.has(run) && !statedLength(text) && !statesFact(text) && (kind === 'item' || !isSentence(text));
  return passed.filter((part) => fellows.has(part) && part.kind !== 'row' && !part.isTimed && mayBeRow(part));
};

function partsOfItems({ parts, items }: Ranked, test: (item: Item) => boolean): Part[] {
  const rows = new Set(items.filter(test).map(({ row }) => row));
  return parts.filter(({ number }) => rows.has(number));
}

/** In a bare list every line is meant, but from a document some may only have been swept up. */
const sweptUp: LooseEnd = (taken, passed) =>
  taken.kind === 'plan' && taken.of !== 'row' && passed.length > 0
    ? partsOfItems(taken, ({ seconds }) => !seconds).filter(({ isTimed }) => !isTimed)
    : [];

/** `Zip (5 min), Mirror (20 min)` may be two blocks, unlike `Pairs (10 min): lead (5 min), follow (5 min)`. */
const severalLengths: LooseEnd = ({ parts }) =>
  parts.filter(({ kind, text }) => {
    const [own = 0, ...others] = bracketedLengths(text).map((length) => cellLength(length)?.seconds ?? 0);
    return kind !== 'row' && others.length > 0 && sum(others) !== own;
  });

const timesInTitles: LooseEnd = (taken) =>
  taken.kind === 'deck'
    ? []
    : partsOfItems(
        taken,
        ({ title, seconds }) => CLOCK_IN_WORDS.test(title) || (!seconds && LENGTH_IN_WORDS.test(title)),
      );

const strangers: LooseEnd = (taken) =>
  taken.kind === 'people' ? partsOfItems(taken, ({ title }) => wordCount(title) > 5 && !hasGivenName(title)) : [];

const unconvincing: LooseEnd = (taken, passed) =>
  taken.score < CONVINCING && passed.length > 1 ? partsOfItems(taken, () => true).slice(0, 1) : [];

const LOOSE_ENDS: [LooseEnd, Message][] = [
  [
    unconvincing,
    msg('is taken to begin the list, but nothing in this document is clearly one|follows “Row 3 (Mirror)”'),
  ],
  [timesLeftOut, msg('has a time but is left out|follows “Row 3 (Mirror)”')],
  [fellowsLeftOut, msg('is set like the rows but is left out|follows “Row 3 (Mirror)”')],
  [sweptUp, msg('has no time, and may be no part of the plan|follows “Row 3 (Mirror)”')],
  [strangers, msg('does not look like a name|follows “Row 3 (Mirror)”')],
  [severalLengths, msg('has several lengths but is read as one block|follows “Row 3 (Mirror)”')],
  [timesInTitles, msg('has a time that is read as part of its title|follows “Row 3 (Mirror)”')],
];

export function looseEndDoubts(taken: Ranked, outline: readonly Part[], document: readonly DocumentLine[]): Doubt[] {
  const passed = outline.filter(
    (part) => document[part.index]?.use === 'passed' && !taken.read.headings.includes(part),
  );
  return LOOSE_ENDS.flatMap(([find, message]) => {
    const [part, ...others] = find(taken, passed, outline);
    if (!part) return [];
    const [cause, count] = [t(message), others.length];
    const all =
      count > 0 ? t('{cause}, like {count, plural, one {# more row} other {# more rows}}', { cause, count }) : cause;
    return { about: 'rows', text: warningAt(part.number, document[part.index]?.openText ?? '', `${all}.`).text };
  });
}

export function rivalDoubts(taken: Ranked, ways: readonly Way[]): Doubt[] {
  const rivals = ways.filter(({ id, isClose }) => isClose && id !== taken.id).slice(0, MOST_RIVALS);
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
