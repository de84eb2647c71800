import { shareOf } from '../../util/lists';
import type { Meaning } from '../clues/header-words';
import { wordCount } from '../clues/line';
import { areNames, areRoles, hasGivenName, peopleIn, standsForName } from '../clues/names';
import { speaksOfDrills, speaksOfPeople } from '../clues/section-words';
import type { ListKind } from '../reading';
import { textOf, valuesIn } from './row';
import type { Table } from './table';

export interface KindGuess {
  kind: ListKind;
  /** When the evidence is slight, or some of it points the other way. */
  otherKind?: ListKind;
}

/** A surname in capitals or before a comma, or a letter that none of the common given names has. */
const UNLIKE_A_TITLE = /^(?:\p{Lu}{3,}|\p{L}+,) \p{Lu}\p{Ll}|\p{Ll} \p{Lu}{3,}$|(?![\0-\xff])\p{L}/u;

/** What an untimed list is of. Its header decides when it can. Otherwise its titles and the words above it are weighed. */
export function untimedKind(
  table: Table,
  above: readonly string[],
  meanings: readonly (Meaning | undefined)[],
  title: number | null,
  players: number | null,
): KindGuess {
  const meaning = meanings[title ?? -1];
  if (meaning === 'card') return { kind: 'deck' };
  if (meaning === 'person' || meaning === 'forename' || meanings.includes('surname')) return { kind: 'people' };
  if (meaning === 'drill' || meaning === 'act' || meanings.includes('week')) return { kind: 'drills' };
  if (meanings.includes('contact')) return { kind: 'people' };

  const rows = table.body.filter(({ isHeading }) => !isHeading).slice(0, 200);
  const titles = valuesIn(rows, title).flatMap((cell) => peopleIn(cell));
  const headings = [
    ...above,
    ...[...table.above, ...table.body.filter(({ isHeading }) => isHeading)].map(textOf),
  ].filter((text) => wordCount(text) < 8);
  // Drills too may each have a name beside them, of whoever leads.
  if (players !== null && !headings.some(speaksOfDrills) && areRoles(titles))
    return headings.some(speaksOfPeople) || titles.length > 5
      ? { kind: 'people' }
      : { kind: 'people', otherKind: 'drills' };
  const isDescribed = meanings.some(Boolean)
    ? meanings.includes('words') || meanings.includes('category')
    : shareOf(rows, ({ cells, under }) => under || cells.some((cell) => wordCount(cell) > 5)) > 0.5;
  const forPeople: [points: number, sign: number | boolean][] = [
    [4, Math.min(1, 4 * shareOf(titles, hasGivenName))],
    [-4, !areNames(titles)],
    [2, meaning === 'name'],
    [1.5, headings.some(speaksOfPeople) || titles.some(standsForName)],
    [1, titles.some((one) => UNLIKE_A_TITLE.test(one))],
    [-2, headings.some(speaksOfDrills)],
    [-2, isDescribed],
  ];
  const lead = forPeople.reduce((total, [points, sign]) => total + points * Number(sign), 0);
  const [kind, otherKind] = lead > 0 ? (['people', 'drills'] as const) : (['drills', 'people'] as const);
  return Math.abs(lead) < 2 ? { kind, otherKind } : { kind };
}
