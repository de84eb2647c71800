import type { ReactNode } from 'react';
import type { HoldCause } from '../../../shared/evening/stage-chart';
import type { Status } from '../../../shared/protocol/views';
import { type Message, msg, t } from '../../../shared/words/words';
import { CountdownWords } from '../../components/countdown';
import { SaveAction } from '../archive/share-action';
import { Action } from '../kit/action';
import { changeSettings, send } from '../kit/feedback';
import { useStageView } from '../kit/stage-view';

function Banner({ text, children }: { text: string; children?: ReactNode }): ReactNode {
  return (
    <div className="strip banner" role="alert">
      <p>{text}</p>
      {children}
    </div>
  );
}

const HOLD_CAUSES: Record<HoldCause, Message | null> = {
  pressed: null,
  phone: msg('Someone has called stop from their phone. Check that all is well, and then GO resumes.'),
  sleep: msg('The computer slept, so the run is on Hold where it was. GO resumes.'),
  reopened: msg('The run is back where it was left, on Hold. GO resumes.'),
};

function SoundBanner({ problem }: { problem: NonNullable<Status['soundProblem']> }): ReactNode {
  if (problem === 'blocked')
    return (
      <Banner text={t('No cue can be heard yet: the browser is waiting for a click. Click anywhere on this page.')} />
    );
  return (
    <Banner text={t('The chosen loudspeaker has gone, so sound is on the computer’s usual output until it is back.')}>
      <Action label={t('Keep to the usual output')} onPress={() => changeSettings({ soundDevice: '' })} />
    </Banner>
  );
}

/** What must stay in front of the operator until it is put right. */
export function Banners({ isLinked }: { isLinked: boolean }): ReactNode {
  const { status, place, settings, countdown } = useStageView();
  const whyHeld = place.at === 'run' && place.holdCause && HOLD_CAUSES[place.holdCause];
  return (
    <section aria-label={t('Alerts')}>
      {!isLinked && (
        <Banner
          text={t('Make Haste cannot be reached. The clocks go on counting, and this page will reconnect by itself.')}
        />
      )}
      {status.notSaving && (
        <Banner
          text={t('Not saving: {cause}. The show goes on, and saving will catch up as soon as it can.', {
            cause: status.notSaving,
          })}
        >
          <SaveAction label={t('Save it elsewhere')} command={{ type: 'packEverything' }} />
        </Banner>
      )}
      {status.desktop?.audience === 'unplugged' && (
        <Banner text={t('The projector is unplugged. The picture will return by itself when it is plugged back in.')}>
          <Action label={t('Use a window instead')} onPress={() => send({ type: 'showAudience' })} />
        </Banner>
      )}
      {status.soundProblem && !settings.isMuted && <SoundBanner problem={status.soundProblem} />}
      {status.alerts.slice(0, 2).map((text) => (
        <Banner key={text} text={text}>
          <Action label={t('Dismiss')} onPress={() => send({ type: 'dismissAlert', text })} />
        </Banner>
      ))}
      {whyHeld && (
        <div className="strip banner" role="status" data-calm>
          <p>{t(whyHeld)}</p>
        </div>
      )}
      {countdown && !whyHeld && (
        <div className="banner" data-calm>
          <p>
            {countdown.coming || countdown.waiting ? null : t('It goes on by itself.')}
            <CountdownWords countdown={countdown} isNear />
          </p>
        </div>
      )}
    </section>
  );
}
