import type { OrderItem } from '../../engine/order';
import { namesOf, presentIds } from '../../stagecraft/company';
import { listOf } from '../../util/text';
import { t } from '../../words/words';
import { isContestOn, roundOf, scenesOfRound, stillIn, stillToPlay } from './contest';
import { type Context, periodOf, type State } from './context';
import { matchOrder } from './match/view';

/** The teams that have the open block still to play. A team's cast is chosen only when its turn comes. */
function teamTurns(context: Context): OrderItem[] {
  const here = presentIds(context);
  return context.turns.flatMap((place, turn): OrderItem | [] => {
    const team = context.teams[place];
    const players = turn === 0 ? context.cast?.players : team?.players.filter((id) => here.includes(id));
    return team
      ? {
          title: team.name,
          status: turn === 0 ? 'now' : 'ahead',
          isTurn: true,
          about: listOf(namesOf(context, players ?? [])),
        }
      : [];
  });
}

export function order(state: State): OrderItem[] {
  const { context } = state;
  if (state.hasTag('ended')) return [];
  if (context.match && periodOf(context)) return matchOrder(state, context.match);
  if (context.kind === 'teams') return teamTurns(context);
  if (!isContestOn(context)) return [];
  const [round, played, { cast }] = [roundOf(context), scenesOfRound(context).length, context];
  const sceneTitle = (number: number): string => t('Round {round} · Scene {number}', { round, number });
  const end = t('The end of round {round}', { round });
  if (state.matches('standing.cutting')) {
    const isLastBlock = context.isAlone || context.call?.isLast;
    const goesOn = isLastBlock && stillIn(context).length - context.lowest.length > 1;
    const onward: OrderItem = {
      title: t('Round {round} · Scene {number}', { round: round + 1, number: 1 }),
      status: 'ahead',
      isStep: true,
    };
    return [{ title: end, status: 'now' }, ...(goesOn ? [onward] : [])];
  }
  const waiting = stillToPlay(context).filter((id) => !cast?.players.includes(id));
  const open: OrderItem[] = cast
    ? [{ title: sceneTitle(played + 1), status: 'now', about: listOf(namesOf(context, cast.players)) }]
    : [];
  return [...open, { title: waiting.length > 0 ? sceneTitle(played + open.length + 1) : end, status: 'ahead' }];
}
