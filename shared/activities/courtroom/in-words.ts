import { listOf } from '../../util/text';
import { t } from '../../words/words';
import { SIDES, type Side } from './context';

export const theSide = (side: Side): string => (side === 'defence' ? t('The defence') : t('The prosecution'));

/** Over the bets that back a side. */
export const onSide = (side: Side): string => (side === 'defence' ? t('On the defence') : t('On the prosecution'));

export const sidesInWords = (bet: Record<Side, number>): string =>
  listOf(
    SIDES.filter((side) => bet[side] > 0).map((side) =>
      t('{side, select, defence {{chips} on the defence} other {{chips} on the prosecution}}', {
        chips: bet[side],
        side,
      }),
    ),
  );

export const chipsInWords = (count: number): string => t('{count, plural, one {# chip} other {# chips}}', { count });
