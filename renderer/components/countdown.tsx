import type { ReactNode } from 'react';
import type { Countdown } from '../../shared/protocol/pacing';
import { t } from '../../shared/words/words';
import { useIsBefore } from '../link/clock';
import { Digits } from './digits';

/** Whether the digits are up. In a scene they come only as a warning. */
export function useIsNear({ coming }: Countdown): boolean {
  return !useIsBefore(coming?.showsFrom ?? null) && coming !== null;
}

/** What will happen by itself and when, or whom the app is waiting for. */
export function CountdownWords({ countdown, isNear }: { countdown: Countdown; isNear: boolean }): ReactNode {
  const { coming, waiting, news } = countdown;
  const isNews = useIsBefore(news?.until ?? null);
  const note = (isNews && news?.text) || waiting || (isNear && coming?.note);
  return (
    <>
      {note && <bdi className="countdown-note">{note}</bdi>}{' '}
      {coming && (
        <span>
          <bdi>{isNear ? coming.label : t('Next: {step}', { step: coming.label })}</bdi>{' '}
          {isNear && <Digits timer={coming.timer} />}
        </span>
      )}
    </>
  );
}
