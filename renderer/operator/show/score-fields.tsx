import type { ReactNode } from 'react';
import type { Player } from '../../../shared/people/roster';
import {
  asMatch,
  FEWEST_TEAMS,
  isMatch,
  MOST_TEAMS,
  nameForReader,
  type ScoreSetup,
  type TeamSetup,
  TWO_TEAMS,
  teamName,
  USUAL_TEAMS,
} from '../../../shared/show/score';
import { SCORE } from '../../../shared/show/score-view';
import { LONGEST_NAME } from '../../../shared/util/limits';
import { msg, t } from '../../../shared/words/words';
import { Choice, SelectField, TextField, Toggle } from '../kit/fields/fields';
import { useStageView } from '../kit/stage-view';
import { MatchFields } from './match-fields';
import type { ShowProps } from './show-props';
import './score.css';

const KINDS = { none: msg('No score'), teams: msg('Teams'), match: msg('A match'), standing: msg('Last one standing') };
const COUNTS = Array.from({ length: MOST_TEAMS - FEWEST_TEAMS + 1 }, (_, step) => `${FEWEST_TEAMS + step}`);
const DEALT = 'dealt';

interface Props {
  score: ScoreSetup;
  players: Player[];
  onChange(score: ScoreSetup): void;
}

function TeamFields({ score, players, onChange }: Props): ReactNode {
  const { teams, spareTeams = [] } = score;
  const change = (place: number, changes: Partial<TeamSetup>): void =>
    onChange({ ...score, teams: teams.map((team, at) => (at === place ? { ...team, ...changes } : team)) });
  function count(wanted: string): void {
    const known = [...teams, ...spareTeams];
    const all = [...known, ...USUAL_TEAMS.slice(known.length)];
    onChange({ ...score, teams: all.slice(0, Number(wanted)), spareTeams: known.slice(Number(wanted)) });
  }
  function pick(id: string, chosen: string): void {
    const joined = (team: TeamSetup, place: number): TeamSetup => ({
      ...team,
      players: [...team.players.filter((other) => other !== id), ...(`${place}` === chosen ? [id] : [])],
    });
    onChange({ ...score, teams: teams.map(joined) });
  }
  const sides = teams.map((team, place) => ({ value: `${place}`, label: teamName(team, place) }));
  return (
    <>
      {!score.isMatch && (
        <Choice
          label={t('How many teams')}
          hidesLabel
          value={`${teams.length}`}
          options={COUNTS.map((value) => ({
            value,
            label: t('{count, plural, one {# team} other {# teams}}', { count: Number(value) }),
          }))}
          onChange={count}
        />
      )}
      <div className="halves team-fields">
        {teams.map((team, place) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a team is known by its place
          <div key={place}>
            <TextField
              label={t('Team {number}', { number: place + 1 })}
              maxLength={LONGEST_NAME}
              value={nameForReader(team, place)}
              onChange={(name) => change(place, { name, isTyped: true })}
            />
            <input
              type="color"
              aria-label={t('Colour of team {number}', { number: place + 1 })}
              value={team.colour}
              onChange={({ target }) => change(place, { colour: target.value })}
            />
          </div>
        ))}
      </div>
      {score.isMatch ? (
        <MatchFields score={score} onChange={onChange} />
      ) : (
        <Toggle
          label={t('Every third foul gives the other side a point')}
          value={score.foulsCost}
          onChange={(foulsCost) => onChange({ ...score, foulsCost })}
        />
      )}
      {players.length > 0 && <p className="hint">{t('Anyone whom you do not pick is dealt to a team, evenly.')}</p>}
      <div className="halves team-picks">
        {players.map(({ id, name }) => (
          <SelectField
            key={id}
            label={name}
            value={sides[teams.findIndex((team) => team.players.includes(id))]?.value ?? DEALT}
            options={[{ value: DEALT, label: t('Dealt|put in a team by lot') }, ...sides]}
            onChange={(chosen) => pick(id, chosen)}
          />
        ))}
      </div>
    </>
  );
}

export function ScoreFields({ kinds, ...props }: Props & { kinds: (keyof typeof KINDS)[] }): ReactNode {
  const { score, onChange } = props;
  return (
    <div className="stack">
      <Choice
        label={t('The score')}
        hidesLabel
        value={isMatch(score) ? 'match' : score.kind}
        options={kinds.map((value) => ({ value, label: t(KINDS[value]) }))}
        onChange={(kind) =>
          onChange(kind === 'match' ? asMatch(score) : { ...score, kind, ...(score.isMatch && { isMatch: false }) })
        }
      />
      {score.kind === 'teams' && <TeamFields {...props} />}
      {score.kind === 'standing' && (
        <p className="hint">
          {t('Everyone plays once in a round. Each scene is marked from 1 to 5, and then the lowest third go out.')}
        </p>
      )}
    </div>
  );
}

export function ScoreSection({ show, onChange }: ShowProps): ReactNode {
  const { place } = useStageView();
  if (place.at !== 'setup') return null;
  if (place.activity.id === SCORE)
    return <p className="hint">{t('The scoreboard is set up on the page behind this.')}</p>;
  const score = show.score ?? { ...TWO_TEAMS, kind: 'none' };
  // Only a plan has blocks in which to play a contest.
  const hasBlocks = place.guests.length > 0;
  return (
    <>
      <ScoreFields
        score={score}
        kinds={hasBlocks ? ['none', 'teams', 'match', 'standing'] : ['none', 'teams']}
        players={place.players}
        onChange={(changed) => onChange({ ...show, score: changed })}
      />
      {hasBlocks && score.kind !== 'none' && (
        <p className="hint">{t('In the plan, each game and heading now has a field, “In the score”.')}</p>
      )}
    </>
  );
}
