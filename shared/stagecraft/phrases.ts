import * as z from 'zod';
import type { Shelf } from '../library/shelf';
import { LONGEST_CARD, LONGEST_NAME } from '../util/limits';
import { msg, t } from '../words/words';

const name = z.string().max(LONGEST_NAME);
const sentence = z.string().max(LONGEST_CARD);

export const MOST_OF_A_PHRASE = 12;
export const MOST_ADDED_PHRASES = 12;

/** `count` is how many of it each shuffle has. Without one, it is as the author had it. */
const phraseSchema = z.object({ words: name, hint: sentence, count: z.int().min(0).max(MOST_OF_A_PHRASE).optional() });

export const phrasesSchema = z.object({
  name,
  /** What a variant calls the Sheepskin. */
  sheepskin: name.optional(),
  /** How many lines a variant's sheet has, with the last. */
  lines: z.int().min(5).max(37).optional(),
  yes: phraseSchema,
  nay: phraseSchema,
  propose: phraseSchema,
  blunt: phraseSchema,
  added: z.array(phraseSchema).max(MOST_ADDED_PHRASES).optional(),
  haste: phraseSchema,
});

export type Phrase = z.infer<typeof phraseSchema>;
export type Phrases = z.infer<typeof phrasesSchema>;

/** By the id of the genre of Cardenio that each belongs to. */
export const READY_PHRASES = {
  shakespeare: {
    name: 'Shakespeare',
    yes: { words: 'Yes, and…', hint: 'Add an idea, or raise the stakes.' },
    nay: { words: 'Nay, because…', hint: 'Say why not, and what would change your mind.' },
    propose: { words: 'I propose…', hint: 'Bring in something new. Marriage counts.' },
    blunt: { words: 'Let me be blunt…', hint: 'Say what you truly feel.' },
    haste: { words: 'Make haste, for…', hint: 'Say where you go, why the hurry, and to do what. Then speedwalk off.' },
  },
  western: {
    name: 'Western',
    yes: { words: 'Yep, and…', hint: 'Agree, and put more on the table.' },
    nay: { words: 'Nope, on account of…', hint: 'Say why not, and name your price.' },
    propose: { words: 'Here’s my offer…', hint: 'Bring in something new. Marriage counts.' },
    blunt: { words: 'I’ll shoot straight…', hint: 'Say what you truly feel.' },
    haste: { words: 'Saddle up, for…', hint: 'Say where you ride, why the hurry, and to do what. Then speedwalk off.' },
  },
  noir: {
    name: 'Film noir',
    yes: { words: 'Sure, and what’s more…', hint: 'Agree, and make it worse.' },
    nay: { words: 'No dice, because…', hint: 'Say why not, and what it would take.' },
    propose: { words: 'Here’s the play…', hint: 'Bring in something new. Marriage counts.' },
    blunt: { words: 'Cards on the table…', hint: 'Say what you truly feel.' },
    haste: {
      words: 'Get your coat, because…',
      hint: 'Say where you go, why the hurry, and to do what. Then speedwalk off.',
    },
  },
  'space-opera': {
    name: 'Space opera',
    yes: { words: 'Affirmative, and…', hint: 'Agree, and put more worlds at stake.' },
    nay: { words: 'Negative, because…', hint: 'Say why not, and what would change your mind.' },
    propose: { words: 'I have a plan…', hint: 'Bring in something new. Marriage counts.' },
    blunt: { words: 'Shields down: I feel…', hint: 'Say what you truly feel.' },
    haste: { words: 'Full speed, for…', hint: 'Say where you go, why the hurry, and to do what. Then speedwalk off.' },
  },
} satisfies Record<string, Phrases>;

export const phrasesShelf: Shelf<Phrases> = {
  kind: 'phrases',
  noun: msg('set of phrases|kind of material'),
  named: (name) => t('The set of phrases “{name}”', { name }),
  schema: phrasesSchema,
  ready: Object.entries(READY_PHRASES).map(([id, data]) => ({ id, data })),
  idField: 'phrasesId',
  copyField: 'phrases',
};
