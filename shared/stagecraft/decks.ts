import * as z from 'zod';
import type { Shelf } from '../library/shelf';
import { draftNameSchema } from '../people/roster';
import { LONGEST_CARD } from '../util/limits';
import { msg, t } from '../words/words';
import { READY_DECKS } from './ready-decks';

export const MOST_CARDS = 2000;

export const promptDeckSchema = z.object({
  name: draftNameSchema,
  cards: z
    .array(
      z.string().max(LONGEST_CARD, { error: () => t('A card can have up to {most} letters.', { most: LONGEST_CARD }) }),
    )
    .max(MOST_CARDS, { error: () => t('A deck can have up to {most, number} cards.', { most: MOST_CARDS }) }),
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
