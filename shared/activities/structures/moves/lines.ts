import * as z from 'zod';
import { refuse } from '../../../engine/ruling';
import { lastLine } from '../../../stagecraft/sheepskin';
import { t } from '../../../words/words';
import { move, withCurrent } from '../context';
import { hasLinesLeft, isOnPhone } from '../holding';

export const lines = {
  turnLine: move({
    fields: { to: z.int().min(1) },
    label: (_, { to }) => t('Line {line}', { line: to }),
    topic: 'line',
    phone: ({ context }, seat) => context.current?.holding?.holder === seat,
    ruling({ context: { current, wrap } }, { to }) {
      if (!current?.holding) return refuse(() => t('This beat has no Sheepskin.'));
      if (wrap) return refuse(() => t('The wrap has been signalled, so only the last line is left.'));
      const [{ line }, last] = [current.holding, lastLine(current.holding)];
      const isInOrder = to !== line && to <= last && [line - 1, line + 1, last].includes(to);
      return isInOrder ? null : refuse(() => t('Lines are taken in order. Only the last may be jumped to.'));
    },
    effect: (context, { to }) =>
      context.current?.holding ? withCurrent(context, { holding: { ...context.current.holding, line: to } }) : {},
    go(state, moment) {
      const holding = state.context.current?.holding;
      return holding && hasLinesLeft(state) && !isOnPhone(state.context, moment) ? { to: holding.line + 1 } : null;
    },
    offers({ context: { current } }) {
      if (!current?.holding) return [];
      const { line } = current.holding;
      return [
        { id: 'back', label: t('The line before'), key: '[', with: { to: line - 1 } },
        { id: 'next', label: t('The next line'), key: ']', with: { to: line + 1 } },
        { id: 'last', label: t('Skip to the last line'), key: 'L', with: { to: lastLine(current.holding) } },
      ].filter((offer) => offer.with.to >= 1);
    },
  }),
};
