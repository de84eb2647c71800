import type { ReactNode } from 'react';
import { listOf } from '../../../shared/util/text';
import { msg, t } from '../../../shared/words/words';
import { CountdownWords } from '../../components/countdown';
import { Digits } from '../../components/digits';
import { leftToRight } from '../../components/direction';
import { isNamed } from '../../components/offers';
import { rich } from '../../components/rich';
import { Line, PhoneScreen, send, TapButton } from '../kit';
import { Confirm } from '../menu';
import { GoButton } from './buttons';
import { likelyMoves } from './likely-moves';
import type { PageProps, PlaceAt } from './pages';
import { ContestLine, isInScoreRow, ScoreRow } from './score-row';
import { BlackoutLineButton } from './sounds';

/** Two rows of three fit above GO on the smallest phone. */
const MOST_BUTTONS = 6;
const TIME_CHANGES = [
  { label: msg('−30 s'), seconds: -30 },
  { label: msg('+1 min'), seconds: 60 },
];

type RunProps = PageProps & { place: PlaceAt<'run'> };

const MOST_NAMED = 4;

function holding(holder: string, on: string[] = []): string {
  const others = on.filter((name) => name !== holder);
  if (others.length === 0) return t('{holder} holds|has the Sheepskin', { holder });
  return others.length > MOST_NAMED
    ? t('{holder} holds, with {count, plural, one {# other} other {# others}}|has the Sheepskin', {
        holder,
        count: others.length,
      })
    : t('{holder} holds, with {players}|has the Sheepskin', { holder, players: listOf(others) });
}

function Moves({ view: { offers, sound, blockTimer }, place, open, choose }: RunProps): ReactNode {
  const hasShowButtons = sound && !place.hasEnded;
  const times = offers.some((offer) => isNamed(offer, 'addTime')) ? TIME_CHANGES : [];
  return (
    <>
      {times.map(({ label, seconds }) => (
        <TapButton key={label} label={t(label)} isRepeatable onTap={() => send({ type: 'addTime', seconds })} />
      ))}
      <div className="remote-likely">
        {likelyMoves(
          offers.filter((offer) => !isInScoreRow(offer)),
          blockTimer && place.activity.id,
        )
          .slice(0, MOST_BUTTONS - times.length - (hasShowButtons ? 2 : 0))
          .map((offer) => (
            <TapButton
              key={offer.group ?? offer.id}
              label={offer.group ?? offer.label}
              onTap={() => (offer.group ? open({ group: offer.group }) : choose(offer))}
            />
          ))}
      </div>
      {hasShowButtons && (
        <>
          <TapButton label={t('Sound pad')} onTap={() => open('sounds')} />
          <BlackoutLineButton />
        </>
      )}
    </>
  );
}

export function Running(props: RunProps): ReactNode {
  const { view, open, place } = props;
  const { transport, summary, blockTimer, notes, watchable } = view;
  const goHome = (): unknown => send({ type: 'goHome' });
  return (
    <>
      <div className="remote-corners">
        {!place.hasEnded && <TapButton label={t('Home|the first screen')} onTap={() => open('leave')} />}
        <p className={summary?.outlook?.isLate ? 'remote-warning' : 'line-hint'}>{summary?.outlook?.text}</p>
        <TapButton
          label={notes?.marks ? t('Notebook · {count}', { count: notes.marks }) : t('Notebook')}
          onTap={() => open('notebook')}
        />
      </div>
      <PhoneScreen
        corner={t('Remote|remote control')}
        actions={
          <>
            <Moves {...props} />
            {(watchable?.hasScene || !!watchable?.notes.length) && (
              <TapButton label={t('Play on the projector')} onTap={() => open('watch')} />
            )}
            <ScoreRow {...props} />
            <GoButton view={view} />
            {place.hasPages && <TapButton label={t('Players’ pages')} onTap={() => open('pages')} />}
            {place.hasEnded && (
              <>
                <TapButton
                  label={t('Play it again')}
                  onTap={() => send({ type: 'setUp', activity: place.activity.id })}
                />
                <TapButton label={t('Home|the first screen')} look="chosen" onTap={goHome} />
              </>
            )}
          </>
        }
      >
        <span className="remote-title">
          <Line as="big">{transport.isHeld ? t('On Hold') : summary?.title}</Line>
        </span>
        <Line as="hint">{summary?.detail}</Line>
        {summary?.holder && <Line as="text">{leftToRight(holding(summary.holder, summary.on))}</Line>}
        <ContestLine view={view} />
        {summary?.timer && (
          <Line as="clock">
            <Digits timer={summary.timer} />
          </Line>
        )}
        {blockTimer && (
          <Line as="text">{rich(msg('This block: {clock}'), { clock: <Digits timer={blockTimer} /> })}</Line>
        )}
        {view.countdown && (
          <Line as="text">
            <CountdownWords countdown={view.countdown} isNear />
          </Line>
        )}
        {summary?.notes && <Line as="lead">{summary.notes}</Line>}
        {view.next && <Line as="hint">{t('Next: {step}', { step: view.next })}</Line>}
      </PhoneScreen>
    </>
  );
}

export function Leaving({ open, place }: RunProps): ReactNode {
  return (
    <Confirm
      heading={t('Leave it, and go Home?')}
      hint={t('{title} is not finished. Nothing is lost. Home offers to pick it up again.', {
        title: place.activity.title,
      })}
      yes={t('Yes, go Home')}
      no={t('Keep playing')}
      answer={(isYes) => (isYes ? send({ type: 'goHome' }) : open(null))}
    />
  );
}
