import * as z from 'zod';
import type { Moment } from '../../../engine/activity';
import { addTimeMove } from '../../../engine/time-move';
import { lengthened, lengthText } from '../../../util/time';
import { msg, t } from '../../../words/words';
import { move, nextItem, type State, unlessEnded, type Workshop, withProgress } from '../context';
import { titleOf } from '../plan/blocks';
import { endLabel } from '../plan/wording';
import { nextStepTitle } from '../step-titles';
import { gapAhead } from '../timing/fixed-times';
import { hasRounds, isTimed } from '../timing/lengths';
import { lostTurns } from './ordering';

type Early = { isEarly?: true | undefined };

/** `label` cannot read the clock, so the command says whether it opens the gap before a fixed start. */
export const nextBlockFields = ({ context }: State, { wall }: Moment): Early =>
  gapAhead(context, wall) ? { isEarly: true } : {};

function nextBlockLabel({ context }: State, { isEarly }: Early): string {
  const item = nextItem(context);
  if (!item) return context.isQuickTimer ? t('End the timer') : endLabel(context.plan);
  const title = titleOf(item.block, context.guests);
  if (isEarly) return t('Wait for {title}', { title });
  if (item.progress) return t('Back to {title}', { title });
  if (hasRounds(item.block)) return t('Explain {title}', { title });
  return isTimed(item.block) ? t('Start {title}', { title }) : t('Show {title}', { title });
}

export const pacing = {
  nextStep: move({
    topic: 'go',
    label({ context }) {
      const { current, guests } = context;
      if (current && !current.progress.place) return t('Start {title}', { title: titleOf(current.block, guests) });
      return nextStepTitle(context) ?? t('Next step');
    },
  }),

  nextBlock: move({
    topic: 'go',
    fields: { isEarly: z.literal(true).optional() },
    go: nextBlockFields,
    label: nextBlockLabel,
    ruling: ({ context }) => lostTurns([context.current]),
    offers: (state, moment) => [
      {
        with: nextBlockFields(state, moment),
        ...(state.hasTag('endable') && { label: t('End this block'), key: 'E' }),
      },
    ],
  }),

  addTime: addTimeMove<Workshop>({
    label: (_, { seconds }) =>
      seconds < 0
        ? t('Take off {length}', { length: lengthText(-seconds) })
        : t('Add {length}', { length: lengthText(seconds) }),
    notNow: unlessEnded(msg('No timer is running.')),
    effect: ({ current }, change) => ({
      current: current && withProgress(current, { timer: lengthened(current.progress.timer, change) }),
    }),
  }),

  muteBell: move({
    fields: { isMuted: z.boolean() },
    label: (_, { isMuted }) => (isMuted ? t('Mute the next bell') : t('Ring the next bell')),
    key: 'U',
    notNow: unlessEnded(msg('No bell is coming just now.')),
    effect: (_, { isMuted }) => ({ isBellMuted: isMuted }),
    offers: ({ context: { isBellMuted } }) => [
      { label: isBellMuted ? t('Bell muted') : t('Mute next bell'), with: { isMuted: !isBellMuted } },
    ],
  }),
};
