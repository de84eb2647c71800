import { countOf } from '../util/text';
import {
  type DocumentLine,
  type Doubt,
  ENCODINGS,
  excerpt,
  type Item,
  type Letters,
  type Way,
  warningAt,
  wayLabel,
} from './reading';
import type { Part } from './ways/outline';
import { CONVINCING, type Ranked, type Read } from './ways/ranking';

const MOST_RIVALS = 2;

export function letterDoubts(letters: Letters | undefined): Doubt[] {
  const [taken, ...others] = letters && !letters.isChosen ? letters.spellings : [];
  return others.map(({ encoding, row, sample }) => ({
    about: 'letters',
    text: `Row ${row} has “${taken?.sample}”, which in ${ENCODINGS[encoding]} would be “${sample}”.`,
    other: { encoding },
  }));
}

/** Another way is nearly as likely, none is convincing, or something with a time is left out. */
export function wayDoubts(
  taken: Ranked,
  ways: readonly Way[],
  outline: readonly Part[],
  document: readonly DocumentLine[],
): Doubt[] {
  const rivals = ways.filter(({ id, isClose }) => isClose && id !== taken.id).slice(0, MOST_RIVALS);
  const doubts = rivals.map((way): Doubt => {
    const cause = `may begin the list instead: ${wayLabel(way)}.`;
    return { about: 'way', text: warningAt(way.row, way.titles[0] ?? '', cause).text, other: { way: way.id } };
  });
  const [first] = taken.items;
  const passed = outline.filter(({ index }) => document[index]?.use === 'passed');
  if (first && taken.score < CONVINCING && passed.length > 1) {
    const cause = 'is taken to begin the list, but nothing in this document is clearly one.';
    doubts.push({ about: 'rows', text: warningAt(first.row, first.title, cause).text });
  }
  const timed = passed.filter((part) => part.isTimed && !taken.read.headings.includes(part));
  if (timed[0]) {
    const more = timed.length > 1 ? `, like ${countOf(timed.length - 1, 'more row')}` : '';
    const title = excerpt(document[timed[0].index]?.openText ?? '');
    doubts.push({ about: 'rows', text: warningAt(timed[0].number, title, `has a time but is left out${more}.`).text });
  }
  return doubts;
}

export function kindDoubts({ otherKind }: Read, [first]: readonly Item[]): Doubt[] {
  if (!otherKind || !first) return [];
  const cause = 'and those below it are taken to be people, but may be drills.';
  return [{ about: 'kind', text: warningAt(first.row, first.title, cause).text, other: { kind: otherKind } }];
}
