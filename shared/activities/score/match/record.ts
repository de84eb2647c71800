import * as z from 'zod';
import type { Keepsake } from '../../../engine/keepsake';
import { cardInBrief, matchDeckSchema } from '../../../show/match-deck';
import { listOf } from '../../../util/text';
import { t } from '../../../words/words';
import { type Context, teamNameAt } from '../context';
import { cardOf, type Match } from './match';
import { PENALTIES, PENALTY_IDS } from './penalties';

export const matchFactsSchema = z.object({
  improvisations: z.array(z.object({ card: matchDeckSchema.shape.cards.element, winners: z.array(z.string()) })),
  penalties: z.array(z.object({ team: z.string(), name: z.enum(PENALTY_IDS).nullable(), during: z.number() })),
});

type Facts = z.infer<typeof matchFactsSchema>;

/** Cards that were never drawn stay secret, for another night. */
export const matchFacts = (context: Context, match: Match): Facts => ({
  improvisations: match.improvisations.flatMap((one) => {
    const card = cardOf(match, one);
    return card ? { card, winners: (one.winners ?? []).map((place) => teamNameAt(context, place)) } : [];
  }),
  penalties: match.penalties.map(({ team, name, during }) => ({ team: teamNameAt(context, team), name, during })),
});

export const matchSections = ({ improvisations, penalties }: Facts): Keepsake['sections'] => [
  {
    heading: t('The improvisations'),
    layout: 'list',
    rows: improvisations.map(({ card, winners }) => ({
      lead: card.title,
      text: cardInBrief(card),
      aside: listOf(winners),
    })),
  },
  {
    heading: t('Penalties'),
    layout: 'list',
    rows: penalties.map(({ team, name, during }) => ({
      lead: team,
      text: name ? t(PENALTIES[name]) : '',
      aside: improvisations[during - 1]?.card.title ?? '',
    })),
  },
];
