import type { For, Moment, Seat } from '../../../engine/activity';
import { nameIn, type PlayerId } from '../../../people/roster';
import { t } from '../../../words/words';
import type { VoiceCard } from '../content/voices';
import { type Context, type Phase, phaseOf, type State, voiceOf } from '../context';
import { barOn } from '../lines';
import { roundFrom } from '../ring';
import { cardOf, deathOf, headingOf, moveOf, type StoryView } from './story';

export interface PhoneView extends For<'phone'> {
  phase: Phase;
  heading: string;
  me: (VoiceCard & { between: string }) | null;
  due: string | null;
  /** The rule that stops them from responding. */
  bar: string | null;
  move: string | null;
  hasAppeared: boolean;
  death: StoryView['death'];
}

function neighboursOf({ ring, roster }: Context, player: PlayerId): string {
  const others = roundFrom(ring, player).slice(0, -1);
  const [left, right] = [others[0], others.at(-1)];
  return left && right
    ? t('{right} on your right, {left} on your left', { right: nameIn(roster, right), left: nameIn(roster, left) })
    : '';
}

export function phoneView(state: State, _moment: Moment, seat: Seat): PhoneView {
  const { context } = state;
  const role = voiceOf(context, seat);
  const isGuided = state.hasTag('guided');
  const bar = role !== 'chorus' && isGuided ? barOn(context, seat) : null;
  return {
    phase: phaseOf(state),
    heading: headingOf(state),
    me: context.ring.includes(seat) ? { ...cardOf(context, role), between: neighboursOf(context, seat) } : null,
    due: isGuided && context.due ? nameIn(context.roster, context.due) : null,
    bar: bar && t(bar),
    move: context.lines.at(-1)?.player === seat ? moveOf(state) : null,
    hasAppeared: context.hasAppeared,
    death: deathOf(context),
  };
}
