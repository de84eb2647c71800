import type { CSSProperties, ReactNode } from 'react';
import type { AudienceView, BenchNames } from '../../../shared/activities/courtroom/views/audience';
import { listOf } from '../../../shared/util/text';
import { t } from '../../../shared/words/words';
import { useHasAudience } from '../../audience/house';
import { Names, Say, Slide } from '../../audience/slide';
import { leftToRight } from '../../components/direction';
import { Fit } from '../../components/fit';
import type { AudienceScreens } from '../screens';
import { CourtSlide } from './court-slide';
import { howToPlay } from './how-to-play';
import { PlayingCard, signed } from './pieces';
import './slides.css';

type Props<Name> = { view: AudienceView & { slide: Name } };

/** Fills columns of equal height, none longer than `most` rows. */
const columnsFor = (count: number, most: number): CSSProperties => ({
  // Not translated: it is CSS.
  gridTemplateRows: `repeat(${Math.ceil(count / Math.ceil(count / most)) || 1}, auto)`,
});

function comingBench(bench: BenchNames | null): ReactNode {
  if (!bench) return null;
  const names = [
    { name: bench.defence, note: t('will defend') },
    { name: bench.judge, note: t('will judge'), isLit: true },
    { name: bench.prosecution, note: t('will prosecute') },
  ];
  return <Names layout="row" names={names} />;
}

function Draw({ view }: Props<'draw'>): ReactNode {
  const perRow = Math.ceil(view.cards.length / Math.ceil(view.cards.length / 10));
  return (
    <Slide corner={view.heading} aside={view.step} footer={comingBench(view.bench)}>
      <div className="court-heading">
        <Say as="title">{leftToRight(view.headline)}</Say>
      </div>
      <ul key={view.round} className="court-draw">
        {view.cards.map(({ id, name, card, isHighest }) => (
          <li key={id} data-lit={isHighest || undefined} style={{ flexBasis: `${100 / Math.max(5, perRow)}%` }}>
            <PlayingCard card={card} />
            <Fit>
              <bdi>{name}</bdi>
            </Fit>
          </li>
        ))}
      </ul>
    </Slide>
  );
}

function Payout({ view: { heading, step, verdict, payments } }: Props<'payout'>): ReactNode {
  const even = payments.filter(({ change }) => change === 0).map(({ name }) => name);
  const columns = [
    { title: t('Won|over those who gained chips'), rows: payments.filter(({ change }) => change > 0) },
    { title: t('Lost|over those who lost chips'), rows: payments.filter(({ change }) => change < 0).reverse() },
  ].filter(({ rows }) => rows.length > 0);
  return (
    <Slide corner={heading} aside={step}>
      <div className="court-heading">
        <Say as="title">{verdict.headline}</Say>
      </div>
      <div className="court-payout">
        {columns.map(({ title, rows }) => (
          <div key={title}>
            <Say as="lead">{title}</Say>
            <ul className="court-table" style={columnsFor(rows.length, Math.max(5, Math.ceil(rows.length / 3)))}>
              {rows.map(({ id, name, change }) => (
                <li key={id}>
                  <bdi>{name}</bdi>
                  <b className="digits" data-gain={change > 0}>
                    {signed(change)}
                  </b>
                </li>
              ))}
            </ul>
          </div>
        ))}
      </div>
      {verdict.winner ? (
        even.length > 0 && <Say as="small">{t('No richer and no poorer: {players}', { players: listOf(even) })}</Say>
      ) : (
        <Say as="aside">{`${verdict.reason}. ${t('Every stake goes back.')}`}</Say>
      )}
    </Slide>
  );
}

function Standings({ view: { heading, step, headline, standings, bench, isFinal } }: Props<'standings'>): ReactNode {
  const most = standings[0]?.chips || 1;
  const rows = Math.max(isFinal ? 6 : 4, Math.ceil(standings.length / 3));
  return (
    <Slide hasFace={isFinal} corner={heading} aside={step} footer={comingBench(bench)}>
      <div className="court-heading" data-final={isFinal || undefined}>
        <Say as="title">{leftToRight(headline)}</Say>
      </div>
      <ol className="court-table court-standings" style={columnsFor(standings.length, rows)}>
        {standings.map(({ id, name, chips, place }) => (
          <li
            key={id}
            data-lit={place === 1 || undefined}
            style={{ '--share': `${(100 * chips) / most}%` } as CSSProperties}
          >
            <small className="digits">{place}</small>
            <bdi>{name}</bdi>
            <b className="digits">{chips}</b>
          </li>
        ))}
      </ol>
    </Slide>
  );
}

function Slides({ view }: { view: AudienceView }): ReactNode {
  const hasAudience = useHasAudience();
  switch (view.slide) {
    case 'seating':
      if (hasAudience)
        return (
          <Slide hasFace corner={view.heading}>
            <Say as="lead">{t('The court assembles')}</Say>
            <Names layout="grid" names={view.players} />
          </Slide>
        );
      return (
        <Slide corner={view.heading} aside={view.step} footer={<Say as="aside">{view.headline}</Say>}>
          <Say as="lead">{t('Sit in this order, each with the next on your left')}</Say>
          <ol
            className="court-table"
            style={columnsFor(view.players.length, Math.max(4, Math.ceil(view.players.length / 3)))}
          >
            {view.players.map(({ id, name }, index) => (
              <li key={id}>
                <small className="digits">{index + 1}</small>
                <bdi>{name}</bdi>
              </li>
            ))}
          </ol>
        </Slide>
      );
    case 'draw':
      return <Draw view={view} />;
    case 'court':
      return <CourtSlide view={view} />;
    case 'payout':
      return <Payout view={view} />;
    case 'standings':
      return <Standings view={view} />;
  }
}

export const screens: AudienceScreens<AudienceView> = {
  Slides,
  howToPlay,
};
