import type { ReactNode } from 'react';
import type { MatchView, ScoreView } from '../../../shared/show/score-view';
import { endOf, SECOND } from '../../../shared/util/time';
import { t } from '../../../shared/words/words';
import { tinted } from '../../audience/score';
import { Slide } from '../../audience/slide';
import { Digits } from '../../components/digits';
import { FitWords } from '../../components/fit-words';
import { useIsBefore } from '../../link/clock';
import './match.css';

/** The referee's signal to find an ending. */
const LAST_MOMENTS = 10 * SECOND;

function Card({ match: { nature, title, howMany, category, duration } }: { match: MatchView }): ReactNode {
  const facts = [
    [t('Players'), howMany],
    [t('Category'), category],
    [t('Length'), duration],
  ];
  return (
    <div className="match-card">
      <FitWords className="match-nature">{nature}</FitWords>
      <FitWords className="match-title">{title}</FitWords>
      <ul className="match-facts">
        {facts.map(([label, value]) => (
          <li key={label}>
            <FitWords className="match-label">{label}</FitWords>
            <FitWords className="match-value">{value}</FitWords>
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
      {lead && <FitWords className="match-lead">{lead}</FitWords>}
      {timer && (
        <FitWords className="match-digits">
          <Digits timer={timer} />
        </FitWords>
      )}
      {team && (
        <div className="match-team" style={tinted(team)}>
          <FitWords className="match-team-name">
            {phase === 'huddle' ? t('First: {team}', { team: team.name }) : team.name}
          </FitWords>
        </div>
      )}
    </div>
  );
}

function Vote({ score: { rows }, title }: { score: ScoreView; title: string }): ReactNode {
  return (
    <div className="match-vote">
      <FitWords className="match-call">{t('Time to vote!')}</FitWords>
      <FitWords className="match-lead">{title}</FitWords>
      {rows.map((row) => (
        <div key={row.id} className="match-team" style={tinted(row)}>
          <FitWords className="match-team-name">{row.name}</FitWords>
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
        {penalty && <FitWords className="match-penalty">{penalty}</FitWords>}
      </div>
    </Slide>
  );
}
