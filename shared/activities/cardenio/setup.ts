import * as z from 'zod';
import { chosenOn, NO_DOCUMENTS, type Shelf } from '../../library/shelf';
import { idSchema } from '../../people/roster';
import { showSchema } from '../../show/show';
import { phrasesSchema, phrasesShelf } from '../../stagecraft/phrases';
import { packOf, phraseAt, sheepskinCalled } from '../../stagecraft/sheepskin';
import { LONGEST_CARD, LONGEST_NAME } from '../../util/limits';
import { firstRepeat } from '../../util/text';
import { TIME_OF_DAY } from '../../util/time';
import { msg, t } from '../../words/words';
import { castSchema, deckSchema } from './material';
import { castShelf, deckShelf } from './shelves';

/** It is stored in English, and each reader sees their own until it is changed. */
export const USUAL_TITLE = msg('The History of Cardenio');

/** The options that can still be changed once the play has begun. */
export const optionsSchema = z.object({
  /** The first two use a phone that has joined. Without one, `auto` uses the laptop and `printed` uses paper. */
  carrier: z.enum(['auto', 'printed', 'paper', 'laptop']),
  showsAudience: z.boolean(),
  plannedScenes: z.int().min(1).max(30),
  finishTime: z.string().regex(TIME_OF_DAY).nullable(),
  wrapSeconds: z.int().min(10).max(600),
  callsFinishItself: z.boolean(),
  firstWaveSeconds: z.int().min(10).max(900),
  waveSeconds: z.int().min(10).max(900),
  waveSize: z.int().min(1).max(2),
  hasThreeSecondRule: z.boolean(),
});

const { shape: option } = optionsSchema;

const usualOn = <Data>(shelf: Shelf<Data>): Data => chosenOn(NO_DOCUMENTS, shelf, null).data;

export const setupSchema = z.object({
  show: showSchema.optional(),
  title: z.string().max(LONGEST_NAME).default(USUAL_TITLE),
  castId: idSchema.optional(),
  deckId: idSchema.optional(),
  phrasesId: idSchema.optional(),
  cast: castSchema.default(() => usualOn(castShelf)),
  deck: deckSchema.default(() => usualOn(deckShelf)),
  phrases: phrasesSchema.default(() => usualOn(phrasesShelf)),
  /** The name of the character that each player has chosen, by the player's id. */
  claims: z.record(z.string(), z.string().max(LONGEST_NAME)).optional(),
  sheets: z.enum(['fresh', 'one', 'author']).default('fresh'),
  startsOnRandomLine: z.boolean().default(false),
  /** A remembered line from an earlier play, to take the place of one "Yes, and…" on each sheet. */
  memento: z.string().max(LONGEST_CARD).nullable().default(null),
  sarcasm: z.enum(['off', 'two', 'three', 'perPlayer']).default('two'),
  carrier: option.carrier.default('auto'),
  showsAudience: option.showsAudience.default(false),
  plannedScenes: option.plannedScenes.default(5),
  finishTime: option.finishTime.default(null),
  wrapSeconds: option.wrapSeconds.default(60),
  callsFinishItself: option.callsFinishItself.default(false),
  firstWaveSeconds: option.firstWaveSeconds.default(120),
  waveSeconds: option.waveSeconds.default(60),
  waveSize: option.waveSize.default(2),
  hasThreeSecondRule: option.hasThreeSecondRule.default(false),
});

export type Options = z.infer<typeof optionsSchema>;
export type Setup = z.infer<typeof setupSchema>;
export type StoredSetup = Omit<Setup, 'cast' | 'deck' | 'phrases'>;

const isBlank = (text: string): boolean => text.trim() === '';

export function setupProblem(setup: Setup): string | null {
  const { cast, deck, phrases } = setup;
  const sheepskin = sheepskinCalled(setup);
  const names = cast.characters.map(({ name }) => name);
  if (names.length === 0)
    return t(
      'The cast is empty, so nobody can hold {sheet, select, usual {the Sheepskin} other {the {sheetName}}}. Add a character.',
      sheepskin,
    );
  const blank = names.findIndex(isBlank);
  if (blank >= 0) return t('Character {number} has no name. Type one, or remove them.', { number: blank + 1 });
  const repeat = firstRepeat(names);
  if (repeat) return t('Two characters are called {name}. Rename one of them.', { name: repeat.trim() });
  if (isBlank(deck.first.text) || isBlank(deck.final.text))
    return t('Write the cards for the first scene and the Final.');
  if (deck.cards.every(({ text }) => isBlank(text))) return t('The scene deck is empty. Write at least one card.');
  const pack = packOf(phrases);
  if (pack.length === 0)
    return t(
      '{sheet, select, usual {The Sheepskin} other {The {sheetName}}} has no phrases. Give at least one of them a count.',
      sheepskin,
    );
  const hasBlankPhrase = [...pack.keys(), pack.length].some((place) => isBlank(phraseAt(setup, pack, place + 1).words));
  return hasBlankPhrase
    ? t(
        'One of {sheet, select, usual {the Sheepskin} other {the {sheetName}}}’s phrases is empty. Type its words.',
        sheepskin,
      )
    : null;
}

export const shownTitle = (title: string): string => (title === USUAL_TITLE ? t(USUAL_TITLE) : title);

export const playTitle = ({ title }: Setup): string => shownTitle(title.trim() ? title : USUAL_TITLE);
