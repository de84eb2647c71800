import type { For, Guest, Moment } from '../../../engine/activity';
import { EVERYONE, type Share } from '../../../people/class-wishes';
import { type PlayerId, presentIn } from '../../../people/roster';
import { unique } from '../../../util/lists';
import { SECOND, type TimeOfDay, timeOfDay } from '../../../util/time';
import { withActualLengths } from '../actual-lengths';
import { titleOf } from '../blocks';
import { MOST_LISTED } from '../bounds';
import { type Way, waysFor } from '../catch-up';
import { leaderNotes } from '../coaching';
import { type Context, headsIn, type Item, nextItem, type State, turnsOf } from '../context';
import { forecast, outlookText, spansOf } from '../forecast';
import { flexOf, isTimed, secondsOf } from '../lengths';
import type { Plan } from '../plan';
import { unbegun } from '../who-plays';
import { giveWord, shapeOf } from '../wording';
import { type PublicView, publicView } from './audience';

export interface Row {
  id: string;
  title: string;
  shape: string;
  give: string;
  /** Null when untimed. */
  seconds: number | null;
  isShortened: boolean;
  out: Item['out'];
  /** By the forecast. */
  startsAt: TimeOfDay | null;
}

export interface OperatorView extends For<'operator', PublicView> {
  guests: Guest[];
  isQuickTimer: boolean;
  notes: string;
  past: { title: string; seconds: number }[];
  current: Row | null;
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

function rowOf(
  { id, block, planned, out, heads: own }: Item,
  all: number,
  guests: Guest[],
  startsAt: Row['startsAt'],
): Row {
  const heads = own ?? all;
  return {
    id,
    title: titleOf(block, guests),
    shape: shapeOf(block, heads, guests),
    give: giveWord(planned),
    seconds: isTimed(block) ? secondsOf(block, heads) : null,
    isShortened: flexOf(block) < flexOf(planned),
    out,
    startsAt,
  };
}

/** The first of them, and the next to be played wherever it is. */
function rowsAhead(context: Context, moment: Moment): Row[] {
  const heads = headsIn(context);
  const listed = unique([...context.ahead.slice(0, MOST_LISTED), nextItem(context) ?? []].flat());
  const spans = spansOf(context, listed, moment);
  return listed.map((item) => {
    const span = item.out ? undefined : spans.get(item);
    const row = rowOf(item, heads, context.guests, span ? timeOfDay(span.start) : null);
    return span && row.seconds !== null ? { ...row, seconds: Math.ceil(span.length / SECOND) } : row;
  });
}

export function operatorView(state: State, moment: Moment): OperatorView {
  const { context } = state;
  const { current, plan, planId, guests } = context;
  const heads = headsIn(context);
  const ahead = forecast(context, moment);
  const hasEnded = state.hasTag('ended');
  return {
    ...publicView(state, moment),
    guests,
    isQuickTimer: context.isQuickTimer,
    notes: current ? leaderNotes(current.block) : '',
    past: context.past.slice(-MOST_LISTED).map(({ planned, actual }) => ({
      title: titleOf(planned, guests),
      seconds: Math.round(actual / SECOND),
    })),
    current: current && rowOf(current, heads, guests, null),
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
