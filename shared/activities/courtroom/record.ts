import * as z from 'zod';
import type { Participation, Played, Recalled } from '../../engine/activity';
import type { Keepsake } from '../../engine/keepsake';
import { nameIn } from '../../people/roster';
import { sortBy, sum } from '../../util/lists';
import { inLanguage, t } from '../../words/words';
import { standings } from './bank';
import { cardName } from './content/cards';
import { type Hand, SIDES, type State } from './context';
import { chipsInWords } from './in-words';
import { plannedCases } from './seating';
import { targetInWords, totalOf } from './trial';
import { leadInWords } from './views/audience';

const handSchema = z.object({
  attorney: z.string(),
  witness: z.string(),
  faceUp: z.array(z.string()),
  struck: z.string().nullable(),
  total: z.number(),
});

const factsSchema = z.object({
  startingChips: z.number(),
  isAdjourned: z.boolean(),
  cases: z.array(
    z.object({
      judge: z.string(),
      defence: handSchema,
      prosecution: handSchema,
      winner: z.enum(SIDES).nullable(),
      ledger: z.array(z.object({ player: z.string(), staked: z.number(), paid: z.number() })),
      length: z.number(),
    }),
  ),
  standings: z.array(z.object({ name: z.string(), chips: z.number(), place: z.number() })),
});

type Facts = z.infer<typeof factsSchema>;

/** Only closed cases: the open one still has its secrets. */
function facts(state: State): Facts {
  const { context } = state;
  const { roster, setup, docket } = context;
  const handOf = (hand: Hand): z.infer<typeof handSchema> => ({
    attorney: nameIn(roster, hand.attorney),
    witness: cardName(hand.witness),
    faceUp: hand.faceUp.map(cardName),
    struck: hand.struck === null ? null : targetInWords(hand, hand.struck),
    total: totalOf(hand, setup),
  });
  return {
    startingChips: setup.chips,
    isAdjourned: state.hasTag('ended'),
    cases: docket.map(({ judge, hands, winner, ledger, startedAt, endedAt }) => ({
      judge: nameIn(roster, judge),
      defence: handOf(hands.defence),
      prosecution: handOf(hands.prosecution),
      winner,
      ledger: ledger.map(({ player, staked, paid }) => ({ player: nameIn(roster, player), staked, paid })),
      length: endedAt - startedAt,
    })),
    standings: standings(context).map(({ name, chips, place }) => ({ name, chips, place })),
  };
}

/** The attorneys are the ones on stage. */
function participation({ context: { roster, docket } }: State): Participation {
  const groups = docket.map(({ hands }) => SIDES.map((side) => hands[side].attorney));
  return {
    players: roster.map(({ id, name }) => {
      const argued = docket.filter((_, index) => groups[index]?.includes(id));
      const stageTime = sum(argued.map(({ startedAt, endedAt }) => endedAt - startedAt));
      return { id, name, stageTime, turns: argued.length, holds: 0 };
    }),
    groups,
  };
}

function docket({ cases, standings: rows, isAdjourned }: Facts): Keepsake {
  const swings = sortBy(
    cases.flatMap(({ ledger }, index) =>
      ledger.map(({ player, paid, staked }) => ({
        player,
        change: paid - staked,
        aside: t('case {number}', { number: index + 1 }),
      })),
    ),
    ({ change }) => [change],
  );
  const extremes = [...swings.slice(-1).filter(({ change }) => change > 0), ...swings.slice(0, 1)];
  return {
    kind: t('Docket'),
    title: t('Courtroom'),
    subtitle: `${t('{count, plural, one {# case} other {# cases}} tried', { count: cases.length })} · ${leadInWords(rows, isAdjourned)}`,
    sections: [
      {
        heading: t('The standings'),
        layout: 'list',
        rows: rows.map(({ place, name, chips }) => ({ lead: `${place}`, text: name, aside: chipsInWords(chips) })),
      },
      {
        heading: t('The cases'),
        layout: 'list',
        rows: cases.map(({ judge, defence, prosecution, winner }, index) => ({
          lead: `${index + 1}`,
          text: t(
            'Judge {judge} heard {defender} for the defence ({defenceTotal}) and {prosecutor} for the prosecution ({prosecutionTotal})',
            {
              judge,
              defender: defence.attorney,
              defenceTotal: defence.total,
              prosecutor: prosecution.attorney,
              prosecutionTotal: prosecution.total,
            },
          ),
          aside: winner
            ? t('{side, select, defence {the defence won} other {the prosecution won}}', { side: winner })
            : t('mistrial'),
        })),
      },
      {
        heading: t('Fortunes'),
        layout: 'list',
        rows: extremes
          .filter(({ change }) => change !== 0)
          .map(({ player, change, aside }) => ({
            text:
              change > 0
                ? t('The greatest win: {player}, {count, plural, one {# chip} other {# chips}}', {
                    player,
                    count: change,
                  })
                : t('The hardest fall: {player}, {count, plural, one {# chip} other {# chips}}', {
                    player,
                    count: -change,
                  }),
            aside,
          })),
      },
    ],
  };
}

export const record = (state: State): Played => ({
  // Its cards are named for programs, and shown to nobody.
  facts: inLanguage('en', () => facts(state)),
  participation: participation(state),
  isCutShort: state.context.docket.length < plannedCases(state.context),
});

export const fromFacts = factsSchema.transform((known): Recalled => ({ keepsake: () => docket(known) }));
