import type { Command, Moment } from '../../engine/activity';
import type { Staging } from '../../engine/staging';
import { beatsAhead, type State } from './context';
import { wantsAnotherRound, wantsReveal, wantsVote } from './go';
import { unrevealed } from './secrets';
import { calls, partnersLines } from './views/calls';

function endingOf(state: State, moment: Moment): Command {
  if (state.matches('playing') && wantsVote(state, moment)) return { type: 'callVote' };
  if (wantsReveal(state, moment) && unrevealed(state.context).length > 0) return { type: 'reveal' };
  return { type: wantsAnotherRound(state, moment) ? 'again' : 'nextBeat' };
}

export function staging(state: State, moment: Moment): Staging {
  const { current, past } = state.context;
  const isPlaying = state.matches('playing');
  return {
    intermission: state.matches('ready') ? 'walkIn' : undefined,
    item: current
      ? { key: `${past.length}`, effects: current.beat.effects, hasStarted: isPlaying, needsWords: !isPlaying }
      : undefined,
    showsClock: current?.beat.clock.isForHouse === true && current.beat.clock.kind !== 'hidden',
    coming: [beatsAhead(state.context)[0]?.effects],
    ending: isPlaying || state.matches('counted') || state.matches('revealing') ? endingOf(state, moment) : null,
    calls: () => calls(state),
    lines: partnersLines(state),
  };
}
