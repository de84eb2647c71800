import type { ReactNode } from 'react';
import type { Setup } from '../../../shared/activities/score/setup';
import type { ScoreView } from '../../../shared/show/score-view';
import { t } from '../../../shared/words/words';
import { Console, Headline, Section } from '../../operator/kit/console';
import { ScoreFields } from '../../operator/show/score-fields';
import { BoardAction, ScoreMoves, Standings } from '../../operator/show/score-panel';
import type { OperatorScreens, SetupProps } from '../screens';

function ScoreSetup({ setup, players, onChange }: SetupProps<Setup>): ReactNode {
  return (
    <ScoreFields
      score={setup.score}
      kinds={['teams', 'standing']}
      players={players}
      onChange={(score) => onChange({ score })}
    />
  );
}

function ScoreConsole({ view }: { view: ScoreView }): ReactNode {
  const isTeams = view.kind === 'teams';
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
      <Headline eyebrow={isTeams ? t('Scoreboard') : view.title} title={cast.join(', ') || view.news || view.title} />
      {!isTeams && <ScoreMoves />}
      <Standings score={view} />
    </Console>
  );
}

export const screens: OperatorScreens<Setup, ScoreView> = { Setup: ScoreSetup, Console: ScoreConsole };
