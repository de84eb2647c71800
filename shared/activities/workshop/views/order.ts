import type { Moment } from '../../../engine/activity';
import type { OrderItem } from '../../../engine/order';
import { unique } from '../../../util/lists';
import { remembering } from '../../../util/remember';
import { lengthText, SECOND, type TimeOfDay, timeOfDay } from '../../../util/time';
import { t } from '../../../words/words';
import { type Context, headsIn, type Item, nextItem, type State } from '../context';
import { titleOf } from '../plan/blocks';
import { MOST_LISTED } from '../plan/bounds';
import { giveWord, shapeOf } from '../plan/wording';
import { isPeriod } from '../scoring';
import { nextStepTitle } from '../step-titles';
import { spansOf } from '../timing/forecast';
import { flexOf, isTimed, secondsOf } from '../timing/lengths';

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

/** The first of them, and the next to be played wherever it is. */
export const rowsAhead = remembering((context: Context, moment: Moment): Row[] => {
  const listed = unique([...context.ahead.slice(0, MOST_LISTED), nextItem(context) ?? []].flat());
  const spans = spansOf(context, listed, moment);
  const all = headsIn(context);
  return listed.map((item) => {
    const { id, block, planned, out, heads = all } = item;
    const span = out ? undefined : spans.get(item);
    const seconds = span ? Math.ceil(span.length / SECOND) : secondsOf(block, heads);
    return {
      id,
      title: titleOf(block, context.guests),
      shape: shapeOf(block, heads, context.guests),
      give: giveWord(planned),
      seconds: isTimed(block) ? seconds : null,
      isShortened: flexOf(block) < flexOf(planned),
      out,
      startsAt: span ? timeOfDay(span.start) : null,
    };
  });
});

function itemAhead({ title, shape, seconds, isShortened, out, startsAt }: Row): OrderItem {
  if (out) return { title, status: 'out', detail: out === 'skipped' ? t('Skipped') : t('Dropped') };
  const lasts = seconds === null ? '' : lengthText(seconds);
  const length = lasts && isShortened ? t('{length}, shortened', { length: lasts }) : lasts;
  return {
    title,
    status: 'ahead',
    detail: isShortened ? length : undefined,
    preview: [length, shape].filter(Boolean).join(' · '),
    length: seconds && seconds * SECOND,
    startsAt,
  };
}

export function order(state: State, moment: Moment): OrderItem[] {
  const { context } = state;
  const { past, current, guests } = context;
  const step = nextStepTitle(context);
  const open: OrderItem | null = current && {
    title: titleOf(current.block, guests),
    status: 'now',
    // Any other block has its clock in the middle of the console.
    timer: current.block.kind === 'game' || isPeriod(context) ? current.progress.timer : null,
    within: step && !state.matches('live.game') ? [{ title: step, status: 'ahead', isStep: true }] : [],
  };
  return [
    ...past
      .slice(-MOST_LISTED)
      .map(({ planned, actual }): OrderItem => ({ title: titleOf(planned, guests), status: 'done', length: actual })),
    ...(open ? [open] : []),
    ...rowsAhead(context, moment).map(itemAhead),
  ];
}
