import { Activity, lazy, type ReactNode, Suspense, useState } from 'react';
import type { PhoneView } from '../../shared/protocol/views';
import { t } from '../../shared/words/words';
import type { PhoneScreens } from '../activities/screens';
import { Fit } from '../components/fit';
import { sendQuietly } from '../link/link';
import { useArrival } from './arrival';
import { useBuzz } from './buzz';
import { CountdownRow } from './countdown';
import { Emphatic, LINE, Line, PhoneScreen, send, TapButton } from './kit';
import { StayAwakeSwitch } from './stay-awake';

type Props = { view: Extract<PhoneView, { role: 'player' }> };

const found = import.meta.glob<PhoneScreens<unknown>>('../activities/*/phone.tsx', { eager: true, import: 'screens' });

const OwnPage = lazy(() => import('./home-page'));

const leaveSeat = (): unknown => sendQuietly({ type: 'leaveSeat' });

function Present({ view: { name, activity, view } }: Props): ReactNode {
  const screens = activity && found[`../activities/${activity.id}/phone.tsx`];
  if (screens && view) return <screens.Phone view={view} />;
  return (
    <PhoneScreen
      corner="Make Haste"
      actions={name ? <StayAwakeSwitch /> : <TapButton label={t('Choose another name')} onTap={leaveSeat} />}
    >
      <Emphatic>
        {name ? t('Welcome,{line}{name}', { ...LINE, name }) : t('Just now{line}you are not playing', LINE)}
      </Emphatic>
      <Line as="hint">
        {name
          ? t('Keep this page open. Your cues will come here.')
          : t('Ask the operator to add you, or choose another name.')}
      </Line>
    </PhoneScreen>
  );
}

/** The game, and after it the player's page. A move that is still open, such as a line to remember, is a tap away. */
function PresentOrPage({ view }: Props): ReactNode {
  const { page, offers, game } = view;
  const [isInGame, setIsInGame] = useState(false);
  const hasPage = page !== undefined;
  const [hadPage, setHadPage] = useState(hasPage);
  if (hasPage !== hadPage) {
    setHadPage(hasPage);
    // The page does not interrupt someone who is typing.
    setIsInGame(document.activeElement instanceof HTMLInputElement);
  }
  const isAtPage = hasPage && !(isInGame && offers.length > 0);
  return (
    <>
      {hasPage && !isAtPage && (
        <div className="phone-foot">
          <TapButton label={t('Your page')} onTap={() => setIsInGame(false)} />
        </div>
      )}
      <Activity mode={isAtPage ? 'hidden' : 'visible'}>
        <Present key={game} view={view} />
      </Activity>
      {isAtPage && (
        <Suspense fallback={<div className="screen" />}>
          <OwnPage page={page}>
            {offers[0] && <TapButton label={offers[0].label} onTap={() => setIsInGame(true)} />}
          </OwnPage>
        </Suspense>
      )}
    </>
  );
}

/** "Not me" lies beside Stop, where a thumb can slip, so it asks first. */
function Leaving({ name, onStay }: { name: string; onStay(): void }): ReactNode {
  return (
    <PhoneScreen
      corner="Make Haste"
      actions={
        <>
          <StayAwakeSwitch />
          <TapButton label={t('Keep this seat')} onTap={onStay} />
          <TapButton label={t('Choose another name')} look="chosen" onTap={leaveSeat} />
        </>
      }
    >
      <Emphatic>{t('This phone has joined as{line}{name}', { ...LINE, name })}</Emphatic>
    </PhoneScreen>
  );
}

/** Whose seat this is shows on every screen. So does Stop, since any player's call to stop halts everything. */
export function Player({ view }: Props): ReactNode {
  const { name, isHeld, isInPlay, message } = view;
  useBuzz('message', message);
  const banner = useArrival<HTMLDivElement>(message);
  useBuzz('hold', isHeld ? 'held' : null);
  const [isLeaving, setIsLeaving] = useState(false);
  return (
    <>
      {/* It covers nothing, since the player may have a vote or a line to give. */}
      {message && (
        <div ref={banner} className="phone-message" role="status" tabIndex={-1}>
          <Fit>
            <Line as="big">{message}</Line>
          </Fit>
        </div>
      )}
      {/* What is half typed outlasts a Hold, but not its game. */}
      <Activity mode={isHeld || isLeaving ? 'hidden' : 'visible'}>
        <PresentOrPage view={view} />
      </Activity>
      {isLeaving && <Leaving name={name} onStay={() => setIsLeaving(false)} />}
      {isHeld && !isLeaving && (
        <PhoneScreen tone="hold" corner="Make Haste">
          <Line as="big">{t('We hold here')}</Line>
          <Line as="text">{t('Everything has stopped.')}</Line>
        </PhoneScreen>
      )}
      <div className="phone-foot">
        {view.countdown && !isHeld && !isLeaving && <CountdownRow countdown={view.countdown} />}
        {name && (
          <div className="phone-seat">
            <bdi>{name}</bdi>
            <button type="button" onClick={() => setIsLeaving(true)}>
              {t('Not me')}
            </button>
          </div>
        )}
        {isInPlay && <TapButton label={t('Stop the game')} look="danger" onTap={() => send({ type: 'hold' })} />}
      </div>
    </>
  );
}
