import { Clock } from 'lucide-react';
import { lazy, type ReactNode, useEffect, useState } from 'react';
import { helpFor } from '../../../shared/manual/topics';
import type { OperatorView, PhonesStatus, Status } from '../../../shared/protocol/views';
import { MINUTE } from '../../../shared/util/time';
import { t } from '../../../shared/words/words';
import { shownTime } from '../../components/shown-time';
import { AllKeys } from '../dialogs/keys-list';
import { DialogHelp } from '../help/dialog-help';
import { HelpAction } from '../help/help-action';
import { Action, ConfirmAction, DialogAction } from '../kit/action';
import { send } from '../kit/feedback';

const SettingsForm = lazy(() => import('../dialogs/settings-form'));
const PhonesForm = lazy(() => import('../dialogs/phones-form'));

type Light = { state: 'good' | 'idle' | 'bad'; text: string };

/** Green only while an audience page is really there and listening. */
function projectorLight({ desktop, audiencePages }: Status): Light {
  if (desktop?.audience === 'unplugged') return { state: 'bad', text: t('Projector unplugged') };
  if (audiencePages === 0) return { state: 'idle', text: t('No audience window') };
  return { state: 'good', text: desktop?.audience === 'fullscreen' ? t('Projector') : t('Audience window') };
}

function phonesLight({ seats, remotes }: PhonesStatus): Light {
  const count = seats.filter(({ isConnected }) => isConnected).length + remotes;
  return { state: count > 0 ? 'good' : 'idle', text: t('{count, plural, one {# phone} other {# phones}}', { count }) };
}

function StatusLight({ state, text }: Light): ReactNode {
  return (
    <span className="light" data-state={state}>
      {text}
    </span>
  );
}

function WallClock(): ReactNode {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setTimeout(() => setNow(Date.now()), MINUTE - (now % MINUTE));
    return () => clearTimeout(timer);
  }, [now]);
  return (
    <span className="strip digits wall-clock">
      <Clock size={14} aria-hidden="true" />
      {shownTime(now)}
    </span>
  );
}

function HomeAction({ view: { place, transport } }: { view: OperatorView }): ReactNode {
  const goHome = (): Promise<boolean> => send({ type: 'goHome' });
  if (place.at === 'home') return null;
  if (place.at === 'setup' || transport.go === null)
    return <Action label={t('Home|the first screen')} keyName="Home" look="quiet" onPress={goHome} />;
  return (
    <ConfirmAction
      label={t('Home|the first screen')}
      keyName="Home"
      look="quiet"
      title={t('Leave before the end?')}
      yes={t('Leave|leave the run')}
      no={t('Carry on')}
      onYes={goHome}
    >
      {t('You can pick it up again from the home screen or the Archive.')}
    </ConfirmAction>
  );
}

export function Header({ view, isLinked }: { view: OperatorView; isLinked: boolean }): ReactNode {
  const { place, status } = view;
  const outlook = place.at === 'run' ? (place.host ?? place).summary.outlook : null;
  const saving: Light =
    status.notSaving || !isLinked
      ? { state: 'bad', text: t('Not saving') }
      : { state: 'good', text: t('Saved|all is saved') };
  return (
    <header className="strip header">
      {/* A game's name and its plan's forecast need the room. */}
      {!(place.at === 'run' && place.host) && <span className="brand">Make Haste</span>}
      {place.at !== 'home' && (
        <span className="header-activity">{place.at === 'run' && place.host ? place.title : place.activity.title}</span>
      )}
      <span className="header-outlook" data-late={outlook?.isLate || undefined}>
        {outlook?.text}
      </span>
      <HomeAction view={view} />
      <DialogAction label={t('Phones')} keyName="J" look="quiet" title={t('Phones and more screens')} isWide>
        {(close) => (
          <>
            <PhonesForm onDone={close} />
            <DialogHelp topic="phones" />
          </>
        )}
      </DialogAction>
      <DialogAction label={t('Settings')} keyName="," look="quiet" isWide>
        {(close) => <SettingsForm onDone={close} />}
      </DialogAction>
      <AllKeys />
      <HelpAction opensAt={helpFor(place)} isGeneral keyName="F8" />
      <span className="lights" role="status">
        <StatusLight {...projectorLight(status)} />
        {status.door && <StatusLight {...phonesLight(status.door)} />}
        <StatusLight {...saving} />
      </span>
      <WallClock />
    </header>
  );
}
