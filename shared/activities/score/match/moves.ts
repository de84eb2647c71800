import type { EventOf } from '../../../engine/move';
import { addTimeMove } from '../../../engine/time-move';
import { lengthened, lengthText, type RunTime, SECOND } from '../../../util/time';
import { msg, t } from '../../../words/words';
import { type Context, isPeriodOver, move, periodOf, type Score, teamNameAt, withMatch } from '../context';
import { cardOf, cardsLeft, HUDDLE, hasHadItsTime, latestCard, type Match } from './match';

/** The teams take it in turns to begin a compared improvisation. */
function withCard(context: Context, match: Match, { at, choose }: EventOf<Score>): Partial<Context> {
  const left = cardsLeft(match);
  const card = match.isByLot ? choose.card(left) : (left[0] ?? 0);
  const compared = match.improvisations.filter((one) => cardOf(match, one)?.nature === 'compared').length;
  const drawn = { card, period: periodOf(context) ?? '', drawnAt: at, winners: null };
  return {
    hasWalkIn: false,
    turns: cardOf(match, drawn)?.nature === 'compared' ? [compared % 2, 1 - (compared % 2)] : [],
    match: { ...match, improvisations: [...match.improvisations, drawn] },
  };
}

export const startClock = (context: Context, start: RunTime): Partial<Context> =>
  withMatch(context, (match) => ({ timer: { start, length: (latestCard(match)?.seconds ?? 0) * SECOND } }));

export function closeVote(
  context: Context,
  winners: number[],
  { at, secondsOfBlock }: EventOf<Score>,
): Partial<Context> {
  const period = periodOf(context) ?? '';
  return withMatch(context, (match) => ({
    improvisations: match.improvisations.map((one, place, all) =>
      place === all.length - 1 ? { ...one, winners } : one,
    ),
    periodsOver: hasHadItsTime(match, period, secondsOfBlock, at) ? [...match.periodsOver, period] : match.periodsOver,
  }));
}

export const matchMoves = {
  drawCard: move({
    topic: 'go',
    label: ({ context }) => (isPeriodOver(context) ? t('One more card') : t('Draw a card')),
    effect: (context, event) => (context.match ? withCard(context, context.match, event) : {}),
  }),

  redraw: move({
    label: msg('Change the card'),
    effect(context, event) {
      const { match } = context;
      if (!match) return {};
      const putAside = [...match.putAside, ...match.improvisations.slice(-1).map(({ card }) => card)];
      return withCard(context, { ...match, putAside, improvisations: match.improvisations.slice(0, -1) }, event);
    },
  }),

  swapTurns: move({
    label: ({ context }) => t('Let {team} begin', { team: teamNameAt(context, context.turns[1]) }),
    effect: ({ turns }) => ({ turns: [...turns].reverse() }),
  }),

  huddle: move({
    topic: 'go',
    label: msg('Start the huddle'),
    effect: (context, { at }) => withMatch(context, () => ({ timer: { start: at, length: HUDDLE } })),
  }),

  play: move({
    topic: 'go',
    label: ({ context }) =>
      context.turns.length > 0
        ? t('Start the clock for {team}', { team: teamNameAt(context, context.turns[0]) })
        : t('Start the improvisation'),
  }),

  endPlay: move({
    topic: 'go',
    label: ({ context: { turns } }) => (turns.length > 1 ? t('End this team’s turn') : t('End it and call the vote')),
  }),

  addTime: addTimeMove<Score>({
    label: (_, { seconds }) =>
      seconds < 0
        ? t('Take off {length}', { length: lengthText(-seconds) })
        : t('Add {length}', { length: lengthText(seconds) }),
    notNow: msg('No timer is running.'),
    effect: (context, change) => withMatch(context, ({ timer }) => ({ timer: timer && lengthened(timer, change) })),
  }),

  // Only the house can say who won, so GO, which may have been meant for the clock, gives no point.
  skipVote: move({
    topic: 'go',
    label: msg('Go on with no point'),
    effect: (context, event) => closeVote(context, [], event),
  }),

  tie: move({
    topic: 'go',
    key: 'T',
    label: msg('A tied vote: a point each'),
    effect: (context, event) => ({
      awards: [...context.awards, { to: context.teams.map(({ id }) => id), points: 1 }],
      ...closeVote(context, [0, 1], event),
    }),
  }),
};
