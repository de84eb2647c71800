import type { ReactNode } from 'react';
import type { PerformersView } from '../../shared/protocol/views';
import { listOf } from '../../shared/util/text';
import { endOf, type Timer } from '../../shared/util/time';
import { t } from '../../shared/words/words';
import { Room } from '../audience/room';
import { Digits } from '../components/digits';
import { Fit } from '../components/fit';
import { FitWords } from '../components/fit-words';
import { useIsBefore } from '../link/clock';
import './performers.css';

function Panel({ name, label, children }: { name: string; label: string; children: ReactNode }): ReactNode {
  return (
    <div className={`wings-panel wings-${name}`}>
      <p className="wings-label">{label}</p>
      <Fit>{children}</Fit>
    </div>
  );
}

function Clock({ label, timer }: { label: string; timer: Timer }): ReactNode {
  const isOver = !useIsBefore(endOf(timer)) && timer.length !== null;
  return (
    <Panel name={isOver ? 'overtime' : 'clock'} label={isOver ? t('Overtime') : label}>
      <Digits timer={timer} />
    </Panel>
  );
}

/** A message covers nothing, and the band keeps its places, so that a glance from the wings finds the clock. */
export function PerformersScreen({ view }: { view: PerformersView }): ReactNode {
  const { picture, on, next, timer, blockTimer, message, isBlackout } = view;
  const clock = timer ?? blockTimer;
  const ownLabel = timer?.length === null ? t('So far|time elapsed') : t('Left|time remaining');
  return (
    <div className="room" data-theme={picture.theme}>
      <div className="wings" data-blackout={isBlackout || undefined}>
        {isBlackout && <p className="wings-blackout">{t('Blackout')}</p>}
        {message && <FitWords className="wings-message">{message}</FitWords>}
        <div className="wings-picture">
          <Room room={picture} />
        </div>
        {(on.length > 0 || next || clock) && (
          <div className="wings-band">
            {on.length > 0 && (
              <Panel name="on" label={t('On|who is on stage')}>
                <bdi dir="ltr">{listOf(on)}</bdi>
              </Panel>
            )}
            {next && (
              <Panel name="next" label={t('Next|what comes next')}>
                <bdi>{next}</bdi>
              </Panel>
            )}
            {clock && <Clock label={timer ? ownLabel : t('Left in block')} timer={clock} />}
          </div>
        )}
      </div>
    </div>
  );
}
