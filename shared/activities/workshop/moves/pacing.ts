import * as z from 'zod';
import type { Moment } from '../../../engine/activity';
import { addTimeMove } from '../../../engine/time-move';
import { lengthened, spoken } from '../../../util/time';
import { move, nextItem, type State, unlessEnded, type Workshop, withProgress } from '../context';
import { titleOf } from '../plan/blocks';
import { eveningOf } from '../plan/plan';
import { nextStepTitle } from '../step-titles';
import { gapAhead } from '../timing/fixed-times';
import { hasRounds, isTimed } from '../timing/lengths';
import { lostTurns } from './ordering';

type Early = { isEarly?: true | undefined };

/** `label` cannot read the clock, so the command says whether it opens the gap before a fixed start. */
export const earliness = ({ context }: State, { wall }: Moment): Early =>
  gapAhead(context, wall) ? { isEarly: true } : {};

function nextBlockLabel({ context }: State, { isEarly }: Early): string {
  const item = nextItem(context);
  if (!item) return context.isQuickTimer ? 'End the timer' : `End the ${eveningOf(context.plan)}`;
  const title = titleOf(item.block, context.guests);
  if (isEarly) return `Wait for ${title}`;
  if (item.progress) return `Back to ${title}`;
  if (hasRounds(item.block)) return `Explain ${title}`;
  return `${isTimed(item.block) ? 'Start' : 'Show'} ${title}`;
}

export const pacing = {
  nextStep: move({
    topic: 'go',
    label({ context }) {
      const { current, guests } = context;
      if (current && !current.progress.place) return `Start ${titleOf(current.block, guests)}`;
      return nextStepTitle(context) ?? 'Next step';
    },
  }),

  nextBlock: move({
    topic: 'go',
    fields: { isEarly: z.literal(true).optional() },
    go: earliness,
    label: nextBlockLabel,
    ruling: ({ context }) => lostTurns([context.current]),
    offers: (state, moment) => [
      { with: earliness(state, moment), ...(state.hasTag('endable') && { label: 'End this block', key: 'E' }) },
    ],
  }),

  addTime: addTimeMove<Workshop>({
    label: (_, { seconds }) => `${seconds < 0 ? 'Take off' : 'Add'} ${spoken(Math.abs(seconds))}`,
    notNow: unlessEnded('No timer is running.'),
    effect: ({ current }, change) => ({
      current: current && withProgress(current, { timer: lengthened(current.progress.timer, change) }),
    }),
  }),

  muteBell: move({
    fields: { isMuted: z.boolean() },
    label: (_, { isMuted }) => (isMuted ? 'Mute the next bell' : 'Ring the next bell'),
    key: 'U',
    notNow: unlessEnded('No bell is coming just now.'),
    effect: (_, { isMuted }) => ({ isBellMuted: isMuted }),
    offers: ({ context: { isBellMuted } }) => [
      { label: isBellMuted ? 'Bell muted' : 'Mute next bell', with: { isMuted: !isBellMuted } },
    ],
  }),
};
