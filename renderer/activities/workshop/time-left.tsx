import type { ReactNode } from 'react';
import { endOf, MINUTE, type Timer } from '../../../shared/util/time';
import { t } from '../../../shared/words/words';
import { useNow } from '../../link/clock';

/** A countdown in words, for a slide that has a time of day on it: two sets of digits would look alike. */
export function TimeLeft({ timer }: { timer: Timer }): ReactNode {
  const minutes = Math.ceil((endOf(timer) - useNow(timer.start)) / MINUTE);
  return (
    <span role="timer">
      {minutes > 1
        ? t('{count, plural, one {# minute to go} other {# minutes to go}}', { count: minutes })
        : t('Under a minute to go')}
    </span>
  );
}
