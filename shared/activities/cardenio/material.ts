import * as z from 'zod';
import { idSchema } from '../../people/roster';
import { effectsSchema } from '../../show/sounds';
import { LONGEST_CARD, LONGEST_NAME } from '../../util/limits';

export const MOST_PARTS = 500;
export const MOST_CARDS = 1000;

const name = z.string().max(LONGEST_NAME);
const sentence = z.string().max(LONGEST_CARD);

// Not translated: these are ids, which the editor words.
export const TIE_KINDS = ['loves', 'serves', 'rivals', 'is kin to'] as const;
export const MOST_TIES = 12;
export const MOST_NEEDED = 12;

/** `to` is another character's name. */
const tieSchema = z.object({ kind: z.enum(TIE_KINDS), to: name });
/** The closest tie comes first. */
const partSchema = z.object({ name, note: sentence, ties: z.array(tieSchema).max(MOST_TIES).optional() });

export const castSchema = z.object({
  name,
  /** The first of them holds the Sheepskin in the first scene. */
  characters: z.array(partSchema).max(MOST_PARTS),
  /** Called on, in order, to top the cast up to two more than the players. */
  spares: z.array(partSchema).max(MOST_PARTS),
});

/** `kind` is a few words for the running order: "A falsehood". `needs` is the fewest who can play it. */
const cardSchema = z.object({
  text: sentence,
  kind: name,
  needs: z.int().min(2).max(MOST_NEEDED).optional(),
  effects: effectsSchema.optional(),
});

export const deckSchema = z.object({
  name,
  /** The words that open every card: "In which". */
  lead: name,
  first: cardSchema,
  final: cardSchema,
  cards: z.array(cardSchema).max(MOST_CARDS),
});

/** A cast, a deck and phrases that are chosen and shared as one. */
export const genreSchema = z.object({ name, castId: idSchema, deckId: idSchema, phrasesId: idSchema });

export type Tie = z.infer<typeof tieSchema>;
export type Part = z.infer<typeof partSchema>;
export type Cast = z.infer<typeof castSchema>;
export type Card = z.infer<typeof cardSchema>;
export type Deck = z.infer<typeof deckSchema>;
export type NamedGenre = z.infer<typeof genreSchema>;
