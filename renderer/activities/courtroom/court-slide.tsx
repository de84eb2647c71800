import type { CSSProperties, ReactNode } from 'react';
import { LIMIT } from '../../../shared/activities/courtroom/content/cards';
import { theSide } from '../../../shared/activities/courtroom/in-words';
import type { AudienceView } from '../../../shared/activities/courtroom/views/audience';
import type { BenchView, CourtView, JurorView } from '../../../shared/activities/courtroom/views/court';
import { t } from '../../../shared/words/words';
import { useHasAudience } from '../../audience/house';
import { Say, Slide } from '../../audience/slide';
import { leftToRight } from '../../components/direction';
import { Fit } from '../../components/fit';
import { useIsBefore } from '../../link/clock';
import { Chips, Hand } from './pieces';
import './court.css';

const STEEPEST_TILT = 16;

/** The scales lean towards the jury's chips, and at last towards the winner. */
function Scales({ court: { benches, verdict } }: { court: CourtView }): ReactNode {
  const [left = 0, right = 0] = benches.map(({ side, backing }) =>
    verdict ? Number(verdict.winner === side) : (backing ?? 0),
  );
  const tilt = (STEEPEST_TILT * (right - left)) / (right + left + (verdict?.winner ? 0 : 2));
  const drop = 34 * Math.sin((tilt * Math.PI) / 180);
  const pan = (x: number, by: number): ReactNode => (
    <g style={{ transform: `translate(${x}px, ${22 + by}px)` }}>
      <path d="M-13 30 0 0l13 30" />
      <path d="M-14 30a16 12 0 0 0 28 0z" fill="currentColor" />
    </g>
  );
  return (
    <svg className="court-scales" viewBox="0 0 100 90" aria-hidden="true">
      <path d="M50 12v72M33 85h34" strokeWidth="3" />
      <circle cx="50" cy="9" r="3.5" fill="currentColor" />
      <g style={{ transform: `translate(50px, 22px) rotate(${tilt}deg)` }}>
        <path d="M-35 0h70" strokeWidth="3" />
      </g>
      {pan(16, -drop)}
      {pan(84, drop)}
    </svg>
  );
}

function Bench({ bench, court: { verdict } }: { bench: BenchView; court: CourtView }): ReactNode {
  const { side, attorney, showing, total, isOver, hasRested, isUp, backing, isWitnessStruck } = bench;
  const outcome = verdict?.winner && (verdict.winner === side ? 'won' : 'lost');
  const remark = isOver ? t('over|the total is too high') : total === null && hasRested ? t('rests|their case') : '';
  return (
    <section className="court-bench" data-side={side} data-up={isUp || undefined} data-outcome={outcome ?? undefined}>
      <p className="court-side">{theSide(side)}</p>
      <Fit className="court-attorney">
        <bdi>{attorney}</bdi>
      </Fit>
      <Hand bench={bench} />
      <p className="court-tally">
        <span
          key={total}
          className="court-total"
          data-final={total !== null || undefined}
          data-over={isOver || undefined}
        >
          <span className="digits">{total ?? showing}</span>
          {total === null && !isWitnessStruck && <small className="digits"> + ?</small>} <i>{remark}</i>
        </span>
        {backing !== null && backing > 0 && (
          <span className="court-backing">
            <i>{t('backed|before the chips that were bet on a side')}</i> <Chips count={backing} side={side} />
          </span>
        )}
      </p>
    </section>
  );
}

function Juror({ juror: { name, on, staked, isUp } }: { juror: JurorView }): ReactNode {
  return (
    <li aria-current={isUp || undefined}>
      {on && on.defence > 0 && <Chips key={`d${on.defence}`} count={on.defence} side="defence" />}
      <bdi>{name}</bdi>
      {on && on.prosecution > 0 && <Chips key={`p${on.prosecution}`} count={on.prosecution} side="prosecution" />}
      {!on && staked > 0 && <Chips count={staked} side={null} />}
    </li>
  );
}

export function CourtSlide({ view }: { view: AudienceView & { slide: 'court' } }): ReactNode {
  const { court } = view;
  const { benches, verdict, objection, news, jury } = court;
  const isObjecting = useIsBefore(objection?.until ?? null);
  const remark = leftToRight(verdict?.reason ?? news ?? '');
  const reminder = useHasAudience() ? '' : t('The highest total up to {limit} wins', { limit: LIMIT });
  const [defence, prosecution] = benches.map((bench) => <Bench key={bench.side} bench={bench} court={court} />);
  const juryHeight = { '--jury': `${jury.length > 10 ? 17 : jury.length > 4 ? 14 : 10}cqh` } as CSSProperties;
  return (
    <>
      {/* It stays in the page, or its cards would be dealt afresh when the objection ends. */}
      <div style={{ visibility: isObjecting ? 'hidden' : undefined }}>
        <Slide isCanvas corner={view.heading} aside={view.step}>
          <div className="court" style={juryHeight} data-revealing={court.isRevealing || undefined}>
            {defence}
            <div className="court-judge" data-decided={Boolean(verdict) || undefined}>
              <Scales court={court} />
              <Fit>
                <Say as="small">{t('Judge')}</Say>
                <bdi>{court.judge}</bdi>
              </Fit>
            </div>
            {prosecution}
            <Fit className="court-prompt">
              <div key={court.prompt} data-late={benches.some(({ witness }) => witness) || undefined}>
                <Say as="title">{leftToRight(court.prompt)}</Say>
                <Say as="small">{(verdict ?? news) ? remark : reminder}</Say>
              </div>
            </Fit>
            <Fit className="court-jury">
              <ul>
                {jury.map((juror) => (
                  <Juror key={juror.id} juror={juror} />
                ))}
              </ul>
            </Fit>
          </div>
        </Slide>
      </div>
      {isObjecting && objection && (
        <div className="court-objection">
          <Slide tone="blood" corner={theSide(objection.side)} footer={<Say as="aside">{remark}</Say>}>
            <Say as="shout">{t('Objection!')}</Say>
          </Slide>
        </div>
      )}
    </>
  );
}
