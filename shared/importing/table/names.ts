// Not translated, in this file: these are the words that the reader looks for.
import { wordsOf } from './header-words';
import { shareOf } from './row';

const NAME = /^[\p{L}\p{M}'’.-]+(?:,? +[\p{L}\p{M}'’.-]+){0,4}$/u;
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

/** Common given names. A list need have only a few of them to be taken for people without a question. */
const GIVEN_NAMES = setOf(`
  aaron ada adam adrian adriana ahmed aisha alba alberto alejandra alejandro alex alexander alexandra alexandre alexis ali
  alice alicia alvaro amanda amelia amy ana andrea andreas andres andrew angel angela ann anna anne anthony antoine antonio
  arthur ashley baptiste barbara ben benjamin bob brian bruno camila camille carla carlos carmen carol carolina caroline
  catherine charles charlie charlotte chen chloe chris christian christina christine christoph christopher claire clara
  claudia clement cristian cristina dan daniel daniela dave david dennis diana diego dominik eduardo elena elias elizabeth
  ella emily emma eric erik eva fabian fatima felipe felix fernando finn florian francisco francois frank gabriel gabriela
  george grace guillaume hannah hans harry helen helene henry hugo ian ines isabel isabelle ivan jack jacob jake james jan
  jane jason javier jean jennifer jessica jesus jo joe johannes john jonas jonathan jorge jose joseph josh joshua juan
  jules julia julian julie julien justin karen karl kate katharina katie kevin kim klaus laura lauren lea lena leo leon
  liam lily linda lisa louis louise luca lucas lucia lucy luis lukas luke manon manuel marc marco marcos maria marie mario
  mark markus marta martin mary mateo mathieu matt matthew matthias max maxime maximilian megan mei mia michael michel
  michelle miguel mike mohamed mohammed moritz muhammad natalia nathan nick nicolas nicole niklas nina noah olga oliver
  olivia olivier omar oscar pablo patricia patrick paul paula pedro peter philipp philippe pierre priya quentin rachel
  rafael raul rebecca ricardo richard robert roberto robin rodrigo romain rosa ryan sam samuel sandra santiago sara sarah
  scott sean sebastian sebastien sergio simon sofia sophia sophie stefan stephanie stephen steve steven susan theo thomas
  tim tobias tom valentin valentina vanessa victor victoria vincent wei will william yusuf zoe
`);

export const isName = (cell: string): boolean => cell.length <= 60 && NAME.test(cell);
const hasWordOf = (words: Set<string>, cell: string): boolean =>
  wordsOf(cell.slice(0, 100)).some((word) => words.has(word));

/** Less what follows a name: a part in brackets, an address, a handle or a number. */
const bareName = (cell: string): string =>
  cell
    .slice(0, 100)
    .replace(/ ?(?:[("“<[].*[)"”>\]]|\S*@\S+|\d+$)/g, '')
    .trim();
export const hasGivenName = (cell: string): boolean => isName(bareName(cell)) && hasWordOf(GIVEN_NAMES, bareName(cell));

export function areNames(values: readonly string[]): boolean {
  const bare = values.map(bareName);
  return shareOf(bare, isName) >= 0.75 && shareOf(bare, (name) => hasWordOf(DRILL_WORDS, name)) < 0.2;
}

export const areSurelyNames = (values: readonly string[]): boolean =>
  shareOf(values, hasGivenName) >= 0.25 && areNames(values);
