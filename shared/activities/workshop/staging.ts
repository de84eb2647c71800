import type { Command, Moment } from '../../engine/activity';
import type { Staging } from '../../engine/staging';
import { nextItem, nextPlace, phaseOf, type State } from './context';
import { nextBlockFields } from './moves/pacing';
import { isPlainTimer } from './quick-timer';
import { isWalkIn } from './running';
import { isTimed } from './timing/lengths';
import { calls } from './views/calls';

function endingIn(state: State, moment: Moment): Command | null {
  const { current } = state.context;
  if (!current || ['game', 'explaining'].includes(phaseOf(state))) return null;
  return nextPlace(current) ? { type: 'nextStep' } : { type: 'nextBlock', ...nextBlockFields(state, moment) };
}

export function staging(state: State, moment: Moment): Staging {
  const { context } = state;
  const { current, suggestion } = context;
  const phase = phaseOf(state);
  const isCallingNames = phase === 'explaining' && !!current?.progress.groups.length;
  const interval = current?.block.kind === 'break' ? 'interval' : undefined;
  return {
    intermission: phase !== 'ended' && isWalkIn(context) ? 'walkIn' : interval,
    item: current
      ? {
          key: current.id,
          effects: current.block.effects,
          hasStarted: true,
          needsWords: isCallingNames || !!suggestion,
        }
      : undefined,
    showsClock: !!current && isTimed(current.block) && (current.block.showsClock ?? isPlainTimer(current.block)),
    coming: [nextItem(context)?.block.effects],
    ending: endingIn(state, moment),
    calls: () => calls(state, moment),
  };
}
