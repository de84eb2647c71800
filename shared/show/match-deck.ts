import * as z from 'zod';
import type { Shelf } from '../library/shelf';
import { MOST_CARDS } from '../stagecraft/decks';
import { LONGEST_CARD, LONGEST_NAME } from '../util/limits';
import { type Duration, formatDuration, lengthText, MINUTE, SECOND } from '../util/time';
import { msg, t } from '../words/words';
import { READY_MATCH_DECK } from './ready-match-cards';

/** In seconds. */
export const LONGEST_IMPROVISATION = 3600;
/** Also for a scoreboard with no plan, and a block with no length. */
export const USUAL_PERIOD: Duration = 40 * MINUTE;
export const USUAL_MATCH_DECK = 'first-whistle';

const matchCardSchema = z.object({
  nature: z.enum(['mixed', 'compared']),
  title: z.string().max(LONGEST_CARD),
  /** How many play, in the referee's words. Empty for any number. */
  howMany: z.string().max(LONGEST_NAME),
  /** Empty for a free one. */
  category: z.string().max(LONGEST_CARD),
  /** If it is compared, for each team. */
  seconds: z.int().min(1).max(LONGEST_IMPROVISATION),
});

export const matchDeckSchema = z.object({
  name: z.string().max(LONGEST_NAME),
  cards: z.array(matchCardSchema).max(MOST_CARDS),
});

export type MatchCard = z.infer<typeof matchCardSchema>;
export type MatchDeck = z.infer<typeof matchDeckSchema>;

export const matchDeckShelf: Shelf<MatchDeck> = {
  kind: 'match-deck',
  noun: msg('set of match cards|kind of material'),
  named: (name) => t('The set of match cards “{name}”', { name }),
  schema: matchDeckSchema,
  ready: [{ id: USUAL_MATCH_DECK, data: READY_MATCH_DECK }],
  idField: 'matchDeckId',
  copyField: 'matchDeck',
};

/** All but its title, as the referee reads it out. */
export function cardInWords({
  nature,
  howMany,
  category,
  seconds,
}: MatchCard): Record<'nature' | 'howMany' | 'category' | 'duration', string> {
  const length = seconds > 60 && seconds % 60 > 0 ? formatDuration(seconds * SECOND) : lengthText(seconds);
  return {
    nature: nature === 'mixed' ? t('Mixed improvisation') : t('Compared improvisation'),
    howMany: howMany || t('Any number|of players in a match’s improvisation'),
    category: category || t('Free|a match’s improvisation with no category'),
    duration: nature === 'mixed' ? length : t('{length} a team', { length }),
  };
}

export function cardInBrief(card: MatchCard): string {
  const { nature, howMany, category, duration } = cardInWords(card);
  return [nature, howMany, category, duration].join(' · ');
}
