// Not translated, in this file: these are the words that the reader looks for.

import { shareOf } from '../../util/lists';
import { GIVEN_NAMES } from './given-names';
import { meaningOf, wordsOf } from './header-words';
import { known } from './known';

const NAME = /^(?=.*\p{L})[\p{L}\p{M}'’.-]+(?:,? +[\p{L}\p{M}'’.-]+){0,4}$/u;
const setOf = (words: string): Set<string> => new Set(words.trim().split(/\s+/));

/** Words that turn up in the titles of drills, and hardly ever in a name. */
const DRILL_WORDS = setOf(`
  the and of in on at up you your my it is are what yes no one two three word words game games scene scenes story
  stories circle tag freeze zip zap zop mirror mirrors mirroring warm warmup warmups break welcome closing intro
  check ball clap walk status gibberish object character characters emotion emotions emotional party machine
  expert experts line lines pairs trios switch pass sound sounds song rhyme alphabet questions monologue harold
  montage space work exercise drill name names hot spot bunny whoosh samurai hitchhiker life time choice debrief
  jeu jeux et les des une juego juegos con en spiel und die das im mit pause
`);

const GREETING =
  /^(?:hi|hello|dear|thanks|salut|bonjour|chère?|bises|merci|hola|querid[oa]|besos|hallo|liebe|danke),? /i;

const COMMON_NAMES = setOf(GIVEN_NAMES);

export const isName = (cell: string): boolean => cell.length <= 60 && NAME.test(cell);
const hasWordOf = (words: Set<string>, cell: string): boolean =>
  wordsOf(cell.slice(0, 100)).some((word) => words.has(word));

/** Names that are copied from an email or a phone bring their addresses and numbers. */
export const withoutContact = (name: string): string =>
  name.replace(/ (?:<[^\s<>@]+@[^\s<>]+>|[+(]?\d[\d ().-]{6,20}\d)$/, '');

/** Less what follows a name: a part in brackets, an address, a handle, a number, or a remark after a comma. */
const bareName = known((cell) =>
  withoutContact(cell.slice(0, 100))
    .replace(/(?<=\S \S+),.*|\n.*| ?(?:[("“<[].*|\S*@\S+|#?\d+$|\p{Extended_Pictographic}\ufe0f?)/gsu, '')
    .trim(),
);

export const hasGivenName = (cell: string): boolean =>
  !GREETING.test(cell) && isName(bareName(cell)) && hasWordOf(COMMON_NAMES, bareName(cell));
/** As `Player 1` does. */
export const standsForName = (cell: string): boolean => meaningOf(bareName(cell)) === 'person';

export function areNames(values: readonly string[]): boolean {
  const bare = values.map(bareName);
  return shareOf(bare, isName) >= 0.75 && shareOf(bare, (name) => hasWordOf(DRILL_WORDS, name)) < 0.2;
}

const isWhole = (name: string): boolean => isName(name) && name.includes(' ');

/** The people of `Anna Roy & Paul Paz`, or of a cell with a whole name on each line. */
export function peopleIn(cell: string, partsAtCommas = false): string[] {
  const parts = cell.split(/\n ?[+&]?| (?:[+&/]|and|et|y|und) /).map((part) => part.trim());
  const listed = partsAtCommas ? parts.flatMap((part) => part.split(', ')) : parts;
  if (listed.every(isWhole) && areFullNames(listed)) return listed;
  const areGiven = !/[\n/]/.test(cell) && parts.every((part) => isName(part) && hasGivenName(part));
  return parts.every(isWhole) || areGiven ? parts : [cell];
}

export const areSurelyNames = (values: readonly string[]): boolean =>
  shareOf(values, hasGivenName) >= 0.25 && areNames(values);

const fullNameShare = (values: readonly string[]): number =>
  shareOf(values, (cell) => hasGivenName(cell) && bareName(cell).includes(' ') && !cell.includes(','));

export const areFullNames = (values: readonly string[]): boolean => fullNameShare(values) > 0.5;

/** Which side of a cast list has its people, if either does. A role may be a name too, but is seldom a full one with no remark. */
export function namesSide(left: readonly string[], right: readonly string[]): 0 | 1 | undefined {
  if (!areSurelyNames(right)) return areSurelyNames(left) ? 0 : undefined;
  return !areSurelyNames(left) || fullNameShare(right) > fullNameShare(left) + 0.25 ? 1 : 0;
}

/** Roles are short, and have few of the words of drills. */
export const areRoles = (values: readonly string[]): boolean =>
  shareOf(values, (cell) => {
    const words = wordsOf(cell.slice(0, 100)).filter((word) => !/^(?:the|of|and|et|des|die|das|und)$/.test(word));
    return words.length > 4 || words.some((word) => DRILL_WORDS.has(word));
  }) < 0.25;
