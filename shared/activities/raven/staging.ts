import type { Staging } from '../../engine/staging';
import type { State } from './context';
import { calls } from './views/calls';

/** A story that is cut off before its last round has been spoken is recorded as abandoned. */
function stagedIn(state: State): Staging {
  if (state.matches('dealing')) return { intermission: 'walkIn' };
  return state.hasTag('ended') ? {} : { ending: { type: state.matches('lastRound.free') ? 'finish' : 'abandon' } };
}

export const staging = (state: State): Staging => ({ ...stagedIn(state), calls: () => calls(state) });
