import { Activity, lazy, type ReactNode, Suspense, useState } from 'react';
import type { Offer } from '../../../shared/engine/offer';
import type { RemoteView } from '../../../shared/protocol/views';
import { t } from '../../../shared/words/words';
import { breach } from '../../link/rulings';
import { useSignal } from '../../link/signal';
import { send, TapButton } from '../kit';
import { Confirm } from '../menu';
import { useChoosing } from '../questions';
import { Home, NextTime, Presets, QuickTimer, Setup } from './between-runs';
import { Message, Notebook, People } from './forms';
import { GroupMenu, More } from './menus';
import type { Page, PageProps } from './pages';
import { Leaving, Running } from './running';
import { Sounds } from './sounds';
import './remote.css';

const SendNotes = lazy(() => import('./send-notes'));
const WatchingPage = lazy(() => import('./watching'));

function Breach({ reason, answer }: { reason: string; answer(isAllowed: boolean): void }): ReactNode {
  const hint = t('{reason} If you allow it, the record will say so.', { reason });
  return (
    <Confirm
      heading={t('That is against the rules')}
      hint={hint}
      yes={t('Allow anyway')}
      no={t('Keep to the rule')}
      answer={answer}
    />
  );
}

function Screen({ page, ...props }: PageProps & { page: Page | null }): ReactNode {
  const { place, watchable } = props.view;
  if (page === 'more') return <More {...props} />;
  if (page === 'sounds') return <Sounds {...props} />;
  if (page === 'people') return <People {...props} />;
  if (page === 'notebook') return <Notebook {...props} />;
  if (page === 'pages')
    return (
      <Suspense fallback={<div className="screen" />}>
        <SendNotes {...props} />
      </Suspense>
    );
  if (page === 'message') return <Message {...props} />;
  if (page && typeof page === 'object') return <GroupMenu {...props} group={page.group} />;
  if (watchable && (page === 'watch' || (watchable.watching && !props.view.transport.isHeld)))
    return (
      <Suspense fallback={<div className="screen" />}>
        <WatchingPage watchable={watchable} open={props.open} />
      </Suspense>
    );
  if (place.at === 'home') return page === 'timer' ? <QuickTimer {...props} /> : <Home {...props} place={place} />;
  if (place.at === 'setup' && page === 'nextTime') return <NextTime {...props} place={place} />;
  if (place.at === 'setup')
    return page === 'presets' ? <Presets {...props} place={place} /> : <Setup {...props} place={place} />;
  return page === 'leave' ? <Leaving {...props} place={place} /> : <Running {...props} place={place} />;
}

function Foot({ view: { place, transport }, open, hasMore }: PageProps & { hasMore: boolean }): ReactNode {
  const { undo } = transport;
  return (
    <div className="phone-foot remote-foot">
      {place.at === 'run' && (
        <TapButton
          label={undo ? t('Undo “{action}”', { action: undo }) : t('Undo')}
          isDisabled={!undo}
          onTap={() => send({ type: 'undo' })}
        />
      )}
      {(hasMore || place.at === 'run') && (
        <TapButton label={t('More')} isDisabled={!hasMore} onTap={() => open('more')} />
      )}
      {place.at === 'run' && !place.hasEnded && (
        <TapButton label={t('Hold|pause the clock')} look="danger" onTap={() => send({ type: 'hold' })} />
      )}
    </div>
  );
}

function RemoteAt({ view }: { view: RemoteView }): ReactNode {
  const [page, setPage] = useState<Page | null>(null);
  const { choose, questions } = useChoosing();
  const question = useSignal(breach);
  // A menu that has emptied must not come back by itself.
  if (page && typeof page === 'object' && view.offers.every(({ group }) => group !== page.group)) setPage(null);
  if (page === 'watch' && !view.watchable) setPage(null);
  function chooseAndClose(offer: Offer): void {
    // A list of ticks stays open for the next one.
    if (offer.isOn === undefined) setPage(null);
    choose(offer);
  }
  const props = { view, open: setPage, choose: chooseAndClose };
  return (
    <>
      {question && <Breach {...question} />}
      {/* Hidden and not removed, so that "Keep to the rule" comes back to the answers as they were. */}
      <Activity mode={question ? 'hidden' : 'visible'}>{questions ?? <Screen {...props} page={page} />}</Activity>
      <Foot {...props} hasMore={!page && !questions && !question} />
    </>
  );
}

/** A menu belongs to the place where it was opened, and closes when anyone moves the evening on. */
export function Remote({ view }: { view: RemoteView }): ReactNode {
  const { place } = view;
  return <RemoteAt key={place.at === 'home' ? 'home' : `${place.at} ${place.activity.id}`} view={view} />;
}
