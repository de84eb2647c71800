import type { ReactNode } from 'react';
import { stepOf } from '../../../shared/activities/score/match/view';
import type { Setup } from '../../../shared/activities/score/setup';
import type { MatchView, ScoreView } from '../../../shared/show/score-view';
import { t } from '../../../shared/words/words';
import { Console, Headline, Section } from '../../operator/kit/console';
import { ScoreFields } from '../../operator/show/score-fields';
import { BoardAction, ScoreMoves, Standings } from '../../operator/show/score-panel';
import type { OperatorScreens, SetupProps } from '../screens';

function ScoreSetup({ setup, players, onChange }: SetupProps<Setup>): ReactNode {
  return (
    <ScoreFields
      score={setup.score}
      kinds={['teams', 'match', 'standing']}
      players={players}
      onChange={(score) => onChange({ score })}
    />
  );
}

/** All that the referee reads out. */
function CardHead({ score, match }: { score: ScoreView; match: MatchView }): ReactNode {
  const { nature, title, howMany, category, duration, timer, penalty } = match;
  return (
    <>
      <Headline eyebrow={`${score.title} · ${nature}`} title={title} timer={timer} />
      <p className="match-reading" dir="auto">
        {[t('Players: {howMany}', { howMany }), t('Category: {category}', { category }), duration].join(' · ')}
      </p>
      <p className="match-step" dir="auto">
        {[stepOf(match), penalty].filter(Boolean).join(' · ')}
      </p>
    </>
  );
}

function ScoreConsole({ view }: { view: ScoreView }): ReactNode {
  const isTeams = view.kind === 'teams';
  const isMatch = view.rows.some(({ arePenalties }) => arePenalties);
  const cast = view.rows.filter(({ isOn }) => isOn).map(({ name }) => name);
  return (
    <Console
      evening={
        <Section title={isTeams ? t('The teams') : t('Who is in')}>
          {isTeams ? (
            view.rows.map(({ id, name, players }) => (
              <p key={id}>
                <bdi>{name}</bdi> <bdi className="hint">{players.join(', ')}</bdi>
              </p>
            ))
          ) : (
            <p>
              {t('{count, plural, one {# still standing} other {# still standing}}', {
                count: view.rows.filter(({ isOut }) => !isOut).length,
              })}
            </p>
          )}
          {view.shows !== 'board' && <BoardAction />}
        </Section>
      }
    >
      {view.match ? (
        <CardHead score={view} match={view.match} />
      ) : (
        <Headline
          eyebrow={isTeams && !isMatch ? t('Scoreboard') : view.title}
          title={cast.join(', ') || view.news || view.title}
        />
      )}
      {(!isTeams || isMatch) && <ScoreMoves />}
      <Standings score={view} />
    </Console>
  );
}

export const screens: OperatorScreens<Setup, ScoreView> = { Setup: ScoreSetup, Console: ScoreConsole };
