import type { For, Moment, Sight } from '../../../engine/activity';
import type { TimeOfDay, Timer } from '../../../util/time';
import { phaseOf, type State } from '../context';
import { hasRounds } from '../timing/lengths';
import { type AudienceView, publicView } from './audience';
import { namesIn, type Present, planTitle, presentOf, type Suggestion, suggestionsOf } from './present';

/** A block as a paying house sees it. */
export interface Bill {
  title: string;
  words: string;
  cast: string[];
  isInterval: boolean;
  backAt: TimeOfDay | null;
  /** Only for a block that asks for its clock, as `isTimeUp` is. */
  timer: Timer | null;
  isTimeUp: boolean;
}

export type HouseView = For<
  'audience',
  { title: string; hasEnded: boolean; bill: Bill | null; suggestions: Suggestion[] }
>;

export const whoIsOn = ({ turn, groups }: Present): string[] => (turn ? namesIn(turn.on) : groups.flatMap(namesIn));

function billOf(state: State, moment: Moment, sight: Sight): Bill | null {
  const [block, present] = [state.context.current?.block, presentOf(state, moment)];
  if (!block || !present) return null;
  const phase = phaseOf(state);
  const isRunning = phase === 'counting' || phase === 'warned';
  const { turn } = present;
  return {
    title: present.title,
    // A drill's words are its rules.
    words: hasRounds(block) ? '' : present.words,
    cast: turn ? namesIn(turn.on ?? turn.next) : whoIsOn(present),
    isInterval: block.kind === 'break',
    backAt: isRunning ? present.backAt : null,
    timer: sight.showsClock && isRunning ? present.timer : null,
    isTimeUp: sight.showsClock && phase === 'overtime',
  };
}

export function audienceView(state: State, moment: Moment, sight: Sight): AudienceView | HouseView {
  if (!sight.isHouse) return publicView(state, moment);
  return {
    title: planTitle(state.context),
    hasEnded: phaseOf(state) === 'ended',
    bill: billOf(state, moment, sight),
    suggestions: suggestionsOf(state.context),
  };
}
