import * as z from 'zod';
import type { Shelf } from '../library/shelf';
import { LONGEST_CARD, LONGEST_NAME } from '../util/limits';
import { msg, t } from '../words/words';
import { READY_DECKS } from './ready-decks';

export const MOST_CARDS = 2000;

export const promptDeckSchema = z.object({
  name: z.string().max(LONGEST_NAME, `A name can have up to ${LONGEST_NAME} letters.`),
  cards: z
    .array(z.string().max(LONGEST_CARD, `A card can have up to ${LONGEST_CARD} letters.`))
    .max(MOST_CARDS, `A deck can have up to ${MOST_CARDS.toLocaleString('en')} cards.`),
});

export type PromptDeck = z.infer<typeof promptDeckSchema>;

export const promptDeckShelf: Shelf<PromptDeck> = {
  kind: 'prompt-deck',
  noun: msg('deck of prompts|kind of material'),
  named: (name) => t('The deck of prompts “{name}”', { name }),
  schema: promptDeckSchema,
  ready: READY_DECKS.map(({ id, ...data }) => ({ id, data })),
  idField: 'prompts.deck',
  otherIdFields: ['sheepskin.deck'],
  copiesField: 'decks',
};
