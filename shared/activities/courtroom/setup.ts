import * as z from 'zod';
import { showSchema } from '../../show/show';
import { t } from '../../words/words';

/** About 20 minutes, by `minutesFor`. */
export const USUAL_CASES = 5;

/** An estimate: three minutes a case, and ten seconds for each juror's bets. Three players are not on the jury. */
export const minutesFor = (cases: number, players: number): number =>
  Math.round(cases * (3 + Math.max(1, players - 3) / 6));

/** The house rules: all that the game's authors left open. */
export const setupSchema = z.object({
  show: showSchema.optional(),
  chips: z
    .int()
    .min(11, { error: () => t('Everyone starts with more than 10 chips.') })
    .max(200)
    .default(20),
  /** Null plays until everyone has judged once. */
  cases: z.int().min(1).max(50).nullable().default(USUAL_CASES),
  deck: z.enum(['five', 'six', 'seven', 'blackjack']).default('six'),
  /** Otherwise the first of the tied leaders is Judge. */
  redrawsTies: z.boolean().default(true),
  stake: z.int().min(0).max(10).default(2),
  leastBet: z.int().min(1).max(9).default(1),
  mostBet: z.int().min(1).max(9).default(3),
  betsFrom: z.enum(['left', 'right']).default('left'),
  areBetsPublic: z.boolean().default(true),
  restsAtLimit: z.boolean().default(true),
  mayStrikeWitness: z.boolean().default(false),
  mayDecline: z.boolean().default(true),
  mostRaise: z.int().min(0).max(9).default(3),
  maySplit: z.boolean().default(true),
  ties: z.enum(['mistrial', 'defence']).default('mistrial'),
  /** The winning attorney shares in the winnings as if they had bet this much. */
  attorneyShare: z.int().min(1).max(10).default(2),
});

export type Setup = z.infer<typeof setupSchema>;

export const setupProblem = ({ leastBet, mostBet }: Setup): string | null =>
  leastBet > mostBet ? t('The smallest bet is more than the largest. Change one of them.') : null;
