import type { For, Guest, Moment } from '../../../engine/activity';
import { EVERYONE, type Share } from '../../../people/class-wishes';
import { type PlayerId, presentIn } from '../../../people/roster';
import { type Context, type State, turnsOf } from '../context';
import { unbegun } from '../groups/who-plays';
import { titleOf } from '../plan/blocks';
import { MOST_LISTED } from '../plan/bounds';
import { leaderNotes } from '../plan/coaching';
import type { Plan } from '../plan/plan';
import { withActualLengths } from '../timing/actual-lengths';
import { type Way, waysFor } from '../timing/catch-up';
import { forecast, outlookText } from '../timing/forecast';
import { type PublicView, publicView } from './audience';
import { type Row, rowsAhead } from './order';

export interface OperatorView extends For<'operator', PublicView> {
  guests: Guest[];
  isQuickTimer: boolean;
  notes: string;
  ahead: Row[];
  outlook: { text: string; minutesOver: number };
  /** What each offer of `catchUp` would change. */
  ways: Omit<Way, 'changes'>[];
  people: { id: PlayerId; name: string; turns: number; isSittingOut: boolean }[];
  apart: Context['apart'];
  together: Context['apart'];
  /** The blocks whose players can still be chosen. */
  givable: { id: string; title: string; share: Share }[];
  /** Once a plan has ended: it as it was, and with the lengths that it really took. */
  report: { planId: string | null; plan: Plan; nextTime: Plan } | null;
}

export function operatorView(state: State, moment: Moment): OperatorView {
  const { context } = state;
  const { current, plan, planId, guests } = context;
  const ahead = forecast(context, moment);
  const hasEnded = state.hasTag('ended');
  return {
    ...publicView(state, moment),
    guests,
    isQuickTimer: context.isQuickTimer,
    notes: current ? leaderNotes(current.block) : '',
    ahead: rowsAhead(context, moment),
    outlook: { text: outlookText(ahead, context, moment.hours), minutesOver: ahead.minutesOver },
    ways: hasEnded ? [] : waysFor(context, moment).map(({ changes: _, ...way }) => way),
    people: presentIn(context.roster).map(({ id, name }) => ({
      id,
      name,
      turns: moment.wholeTurns?.[id] ?? turnsOf(context, id),
      isSittingOut: context.sittingOut.includes(id),
    })),
    apart: context.apart,
    together: context.together ?? [],
    givable: unbegun(context)
      .slice(0, MOST_LISTED)
      .map(({ id, block, share = EVERYONE }) => ({ id, title: titleOf(block, guests), share })),
    report: hasEnded && !context.isQuickTimer ? { planId, plan, nextTime: withActualLengths(context) } : null,
  };
}
