import { t } from '../../words/words';
import type { Side } from './context';

export const theSide = (side: Side): string => (side === 'defence' ? t('The defence') : t('The prosecution'));

/** Over the bets that back a side. */
export const onSide = (side: Side): string => (side === 'defence' ? t('On the defence') : t('On the prosecution'));

export const chipsInWords = (count: number): string => t('{count, plural, one {# chip} other {# chips}}', { count });
