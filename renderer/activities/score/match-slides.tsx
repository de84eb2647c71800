import type { ReactNode } from 'react';
import type { MatchView, ScoreView } from '../../../shared/show/score-view';
import { endOf, SECOND } from '../../../shared/util/time';
import { t } from '../../../shared/words/words';
import { tinted } from '../../audience/score';
import { Slide } from '../../audience/slide';
import { Digits } from '../../components/digits';
import { Fit } from '../../components/fit';
import { useIsBefore } from '../../link/clock';
import './match.css';

/** The referee's signal to find an ending. */
const LAST_MOMENTS = 10 * SECOND;

const Words = ({ className, children }: { className: string; children: ReactNode }): ReactNode => (
  <Fit className={className}>
    <p dir="auto">{children}</p>
  </Fit>
);

function Card({ match: { nature, title, howMany, category, duration } }: { match: MatchView }): ReactNode {
  const facts = [
    [t('Players'), howMany],
    [t('Category'), category],
    [t('Length'), duration],
  ];
  return (
    <div className="match-card">
      <Words className="match-nature">{nature}</Words>
      <Words className="match-title">{title}</Words>
      <ul className="match-facts">
        {facts.map(([label, value]) => (
          <li key={label}>
            <Words className="match-label">{label}</Words>
            <Words className="match-value">{value}</Words>
          </li>
        ))}
      </ul>
    </div>
  );
}

function Clock({ match: { phase, team, timer } }: { match: MatchView }): ReactNode {
  const hasTime = useIsBefore(timer && endOf(timer) - LAST_MOMENTS);
  const leads = { huddle: t('Huddle|the teams confer'), changeover: t('Next|team to play') };
  const lead = phase === 'huddle' || phase === 'changeover' ? leads[phase] : '';
  return (
    <div className="match-clock" data-ending={(phase === 'playing' && !hasTime) || undefined}>
      {lead && <Words className="match-lead">{lead}</Words>}
      {timer && (
        <Words className="match-digits">
          <Digits timer={timer} />
        </Words>
      )}
      {team && (
        <div className="match-team" style={tinted(team)}>
          <Words className="match-team-name">
            {phase === 'huddle' ? t('First: {team}', { team: team.name }) : team.name}
          </Words>
        </div>
      )}
    </div>
  );
}

function Vote({ score: { rows }, title }: { score: ScoreView; title: string }): ReactNode {
  return (
    <div className="match-vote">
      <Words className="match-call">{t('Time to vote!')}</Words>
      <Words className="match-lead">{title}</Words>
      {rows.map((row) => (
        <div key={row.id} className="match-team" style={tinted(row)}>
          <Words className="match-team-name">{row.name}</Words>
        </div>
      ))}
    </div>
  );
}

export function MatchSlide({ score, match }: { score: ScoreView; match: MatchView }): ReactNode {
  const { phase, penalty, title } = match;
  return (
    <Slide corner={score.title} isCanvas>
      <div className="match">
        {phase === 'vote' ? (
          <Vote score={score} title={title} />
        ) : (
          <div className="match-play">
            <Card match={match} />
            {phase !== 'card' && <Clock match={match} />}
          </div>
        )}
        {penalty && <Words className="match-penalty">{penalty}</Words>}
      </div>
    </Slide>
  );
}
