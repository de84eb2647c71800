import type { Command, Moment } from '../../engine/activity';
import type { Staging } from '../../evening/staging';
import { type Context, nextItem, nextPlace, phaseOf, type State } from './context';
import { earliness } from './moves/pacing';

/** A break before anything has been played is still the walk-in. */
function intermissionIn({ current, past }: Context): Staging['intermission'] {
  if (current?.block.kind !== 'break') return undefined;
  return past.every(({ block }) => block.kind === 'break') ? 'walkIn' : 'interval';
}

function endingIn(state: State, moment: Moment): Command | null {
  const { current } = state.context;
  if (!current || ['game', 'explaining'].includes(phaseOf(state))) return null;
  return nextPlace(current) ? { type: 'nextStep' } : { type: 'nextBlock', ...earliness(state, moment) };
}

export function staging(state: State, moment: Moment): Staging {
  const { context } = state;
  const { current, suggestion } = context;
  const phase = phaseOf(state);
  const isCallingNames = phase === 'explaining' && !!current?.progress.groups.length;
  return {
    intermission: phase === 'ready' ? 'walkIn' : intermissionIn(context),
    item: current
      ? {
          key: current.id,
          effects: current.block.effects,
          hasStarted: true,
          needsWords: isCallingNames || !!suggestion,
        }
      : undefined,
    coming: [nextItem(context)?.block.effects],
    ending: endingIn(state, moment),
  };
}
