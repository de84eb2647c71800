import type { ReactNode } from 'react';
import { theSide } from '../../../shared/activities/courtroom/in-words';
import type { Setup } from '../../../shared/activities/courtroom/setup';
import type { BenchView, Secret } from '../../../shared/activities/courtroom/views/court';
import type { OperatorView } from '../../../shared/activities/courtroom/views/operator';
import { t } from '../../../shared/words/words';
import { leftToRight } from '../../components/direction';
import { Bars, Console, Headline, Section, Tile } from '../../operator/kit/console';
import { OfferAction } from '../../operator/kit/offers';
import { PeekAction } from '../../operator/kit/peek';
import type { OperatorScreens } from '../screens';
import { SetupForm } from './house-rules';
import { Moves } from './moves';
import { Hand, signed } from './pieces';
import './console.css';

type Props = { view: OperatorView };

const PEEK_KEYS = { defence: 'D', prosecution: 'P' };

function Bench({ bench, peeked }: { bench: BenchView; peeked: Secret | null }): ReactNode {
  const { side, attorney, showing, hasRested, backing, stake } = bench;
  const secret = peeked?.side === side ? peeked : null;
  const total = secret?.total ?? bench.total;
  const isOver = secret?.isOver ?? bench.isOver;
  const remark = isOver ? t('over|the total is too high') : hasRested && t('rests|their case');
  return (
    <section className="tile court-desk" aria-label={theSide(side)} data-side={side} data-lit={bench.isUp || undefined}>
      <div>
        <p className="eyebrow">{theSide(side)}</p>
        <strong dir="auto">{attorney}</strong>
      </div>
      <Hand bench={bench} witness={secret?.witness} />
      <p className="hint">
        <b>{total === null ? t('{total} showing', { total: showing }) : t('{total} in all', { total })}</b>
        {remark && `, ${remark}`} · {t('stakes {chips}|the attorney’s own bet', { chips: stake })}
        {backing !== null && ` · ${t('{count, plural, one {# chip} other {# chips}} bet', { count: backing })}`}
      </p>
      {bench.witness === null && (
        <PeekAction
          label={t('{side, select, defence {Hold to peek: defence} other {Hold to peek: prosecution}}', { side })}
          keyName={PEEK_KEYS[side]}
          secret={side}
        />
      )}
    </section>
  );
}

function Present({ view: { room, peeked } }: Props): ReactNode {
  switch (room.slide) {
    case 'seating':
      return (
        <p className="hint">
          {t('Seat people in the order on the screen. Then everyone draws a card, and the highest is Judge.')}
        </p>
      );
    case 'court':
      return (
        <>
          <div className="court-pair">
            {room.court.benches.map((bench) => (
              <Bench key={bench.side} bench={bench} peeked={peeked} />
            ))}
          </div>
          {room.court.verdict && <p>{room.court.verdict.reason}.</p>}
        </>
      );
    case 'payout':
      return (
        <div className="tiles court-payments">
          {room.payments.map(({ id, name, change }) => (
            <Tile
              key={id}
              title={name}
              detail={change === 0 ? t('Even|no chips won or lost') : signed(change)}
              isLit={change > 0}
            />
          ))}
        </div>
      );
    default:
      return (
        room.bench && (
          <Section title={t('The next case')}>
            <div className="tiles">
              <Tile title={room.bench.defence} detail={t('Defends')} />
              <Tile title={room.bench.judge} detail={t('Judges|verb')} isLit />
              <Tile title={room.bench.prosecution} detail={t('Prosecutes')} />
            </div>
          </Section>
        )
      );
  }
}

function CourtConsole({ view }: Props): ReactNode {
  const { room, standings } = view;
  const bars = standings.map(({ id, name, chips }) => ({ id, name, amount: chips, figure: `${chips}` }));
  return (
    <Console
      evening={<OfferAction id="adjourn" label={t('Adjourn')} disabledLabel={t('Adjourn')} look="quiet" />}
      ahead={
        <Section title={room.slide === 'court' ? t('Chips before this case') : t('Chips')}>
          <Bars bars={bars} />
        </Section>
      }
    >
      <Headline
        eyebrow={`${room.heading} · ${room.step}${view.up?.hasPhone ? ` · ${t('on their phone')}` : ''}`}
        title={leftToRight(room.headline)}
      />
      <Present view={view} />
      <Moves view={view} />
    </Console>
  );
}

export const screens: OperatorScreens<Setup, OperatorView> = { Setup: SetupForm, Console: CourtConsole };
