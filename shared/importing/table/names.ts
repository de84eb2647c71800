// Not translated, in this file: these are the words that the reader looks for.
import { meaningOf, wordsOf } from './header-words';
import { shareOf } from './row';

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

/** Common given names. A list need have only a few of them to be taken for people without a question. */
const GIVEN_NAMES = setOf(`
  aaron abdul abigail ada adam adele adrian adriana adrien agathe agnes ahmad ahmed aida aisha alain alan alba albert
  alberto alejandra alejandro alex alexander alexandra alexandre alexis alfonso alfredo ali alice alicia alicja alina
  alison alma alvaro amanda amelia amelie amina amine amir amy ana anais andre andrea andreas andres andrew andy angel
  angela angelica angelika anita anja ann anna anne annika anthony antoine antonia antonio ariel arnaud arthur arturo
  ashley astrid audrey aurelie aurelien axel baptiste barbara bastien beatriz ben benedikt benjamin benoit bernard bernd
  beth birgit bjorn bob brandon brenda brian brigitte britta bruno bryan camila camille camilo carina carla carlos
  carmen carol carole carolina caroline carsten catherine cecile cecilia cedric celia celine cesar charles charlie
  charlotte chen chiara chloe chris christian christina christine christoph christophe christopher claire clara claudia
  clement colin connor corentin craig cristian cristina cynthia damien dan daniel daniela daniele danielle dario dave
  david debbie deborah denis dennis derek diana diego dieter dimitri dirk dmitri dominik dominique doris dylan eduardo
  eleanor elena elias elisa elisabeth elise elizabeth ella ellen elodie elsa emanuel emil emilia emilie emilio emily
  emma emmanuel enrique enzo eric erica erik erika erin ernesto esteban esther ethan etienne eugenia eva evan evelyn
  fabian fabien fabio fabrice fanny fatima federico felipe felix fernanda fernando finn fiona florence florent florian
  francesca francesco francisco francois frank franziska frederic frederik gabriel gabriela gabriele gael gary george
  gerard gerardo gerd gilles giulia gloria gonzalo grace graham greg gregory guadalupe guillaume guillermo gustavo hanna
  hannah hans harry hassan heather hector heike heiko helen helena helene helga hendrik henry holger hugo ian ibrahim
  ignacio igor imran ines inga ingrid irene iris isaac isabel isabella isabelle ismael ivan jack jacob jacques jaime
  jake jakob james jamie jan jana jane janina jasmin jasmine jason javier jean jeff jennifer jenny jens jeremy jerome
  jessica jesus jill jim jo joanna joao joaquin joe joel johanna johannes john jon jonas jonathan jordan jordi jorg
  jorge jose josefa joseph josephine josh joshua juan judith jules julia julian juliana julie julien juliette jurgen
  justin kai karen karim karin karina karl karla kate katharina katherine kathrin katie katja keith kelly ken kerstin
  kevin khalid kim kirsten klaus kyle lara larry lars laura laure lauren laurent lea leila lena leo leon leonard
  leonardo leonie liam lily lina linda linus lisa liz logan loic lola lorena lorenzo louis louise luca lucas lucia lucie
  lucy ludovic luis luisa lukas luke lydia madeleine magdalena maja malik manon manuel manuela mara marc marcel marcela
  marco marcos marcus margaret margot maria mariana marianne marie marina marine mario marion marius mark markus marlene
  marta martha martin martina marvin mary mateo mathias mathieu mathilde matias matt matteo matthew matthias mauricio
  max maxime maximilian maya megan mehdi mei melanie melissa mercedes mia michael michaela michel michele michelle
  miguel mike miriam mohamed mohammed monica monika moritz muhammad nadia nadine nancy naomi natalia natalie natasha
  nathalie nathan neil nicholas nick nico nicolas nicole niklas nils nina noah noemi noemie nora nuria octavio olga
  oliver olivia olivier omar oscar owen pablo paola paolo pascal patricia patrick paul paula pauline pedro peter petra
  phil philip philipp philippe pierre pilar priya quentin rachel rafael rafaela rahul rainer ralf ramon raphael raquel
  raul rebecca remi remy renata rene ricarda ricardo richard rita rob robert roberto robin rocio rodrigo roger roland
  romain ronald rosa ruben ruth ryan sabine sabrina salma sam samantha samir samuel sandra santiago sara sarah sascha
  scott sean sebastian sebastien serge sergio silke silvia simon simone sofia sonia sonja sophia sophie stefan stefanie
  steffen stella stephanie stephen steve steven susan susana susanne sven sylvain sylvie tanja tatiana teresa theo
  thibault thierry thomas thorsten tim timo tina tobias tom tomas tony tristan tyler ulrich ursula uwe valentin
  valentina valeria valerie vanessa vera veronica veronique victor victoria vincent virginie walter wei wendy werner
  will william wolfgang xavier ximena yann yannick yasmin yolanda youssef yuki yusuf yves yvonne zoe
`);

export const isName = (cell: string): boolean => cell.length <= 60 && NAME.test(cell);
const hasWordOf = (words: Set<string>, cell: string): boolean =>
  wordsOf(cell.slice(0, 100)).some((word) => words.has(word));

/** Less what follows a name: a part in brackets, an address, a handle, a number, or a remark after a comma. */
const bareName = (cell: string): string =>
  cell
    .slice(0, 100)
    .replace(/(?<=\S \S+),.*|\n.*| ?(?:[("“<[].*|\S*@\S+|#?\d+$)/gs, '')
    .trim();

export const hasGivenName = (cell: string): boolean => isName(bareName(cell)) && hasWordOf(GIVEN_NAMES, bareName(cell));
/** As `Player 1` does. */
export const standsForName = (cell: string): boolean => meaningOf(bareName(cell)) === 'person';

export function areNames(values: readonly string[]): boolean {
  const bare = values.map(bareName);
  return shareOf(bare, isName) >= 0.75 && shareOf(bare, (name) => hasWordOf(DRILL_WORDS, name)) < 0.2;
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
