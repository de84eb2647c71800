import { BREATH, GLANCE, type Pace, type PacedMoment, sceneAim } from '../../engine/pace';
import { presentIds } from '../../stagecraft/company';
import { t } from '../../words/words';
import { isPeriodOver, isWalkIn, periodOf, type State } from './context';
import { turnsFor } from './following';

export function pace(state: State, moment: PacedMoment): Pace {
  const { context } = state;
  const { casts, awards, cuts, turns, call, isAlone, awardsBeforeCall = 0 } = context;
  const key = `${casts.length} ${cuts.length} ${JSON.stringify(state.value)}`;
  if (state.hasTag('ended')) return null;
  if (isWalkIn(context)) return { key, kind: 'reading', length: BREATH };
  if (context.match && periodOf(context)) {
    const step = `${key} ${context.match.improvisations.length} ${context.match.putAside.length}`;
    if (state.matches('teams.vote')) return { waiting: t('Waiting for someone to give the house’s vote.') };
    // A period that has had its time leaves the way on to its plan.
    return context.match.timer || (isPeriodOver(context) && !isAlone)
      ? null
      : { key: step, kind: 'reading', length: BREATH + GLANCE };
  }
  if (state.matches('teams')) {
    if (turns.length > 1) return { key, kind: 'reading', length: BREATH + GLANCE };
    const isOwed = turnsFor(context, call) !== null && awards.length === awardsBeforeCall;
    return isAlone || isOwed ? { waiting: t('Waiting for someone to give the points, or to press GO.') } : null;
  }
  if (state.matches('standing.marking')) return { waiting: t('Waiting for someone to give the mark.') };
  if (!state.matches('standing.scene')) return { key, kind: 'reading', length: BREATH + GLANCE };
  const seats = presentIds(context).filter((id) => !context.cast?.players.includes(id));
  return { key, kind: 'playing', length: sceneAim(moment), now: { seats, label: t('Edit|end the scene') } };
}
