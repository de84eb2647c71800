import type { CSSProperties, ReactNode } from 'react';
import { foulsInWords, type ScoreRow, type ScoreView } from '../../shared/show/score-view';
import { listOf } from '../../shared/util/text';
import { t } from '../../shared/words/words';
import { Fit } from '../components/fit';
import { FitWords } from '../components/fit-words';
import { Names, Say, Slide } from './slide';
import './score.css';

// A team's colour is only ever a band beside its name, so that any colour leaves the words legible.

const MARKS = [1, 2, 3, 4, 5];
/** The strip of a contest has room for the leaders only. */
const MOST_IN_STRIP = 4;

export const tinted = ({ colour }: Pick<ScoreRow, 'colour'>): CSSProperties =>
  ({ '--team': colour ?? undefined }) as CSSProperties;

export const foulsIn = ({ fouls, arePenalties }: ScoreRow): string => (fouls ? foulsInWords(fouls, arePenalties) : '');

function Teams({ rows }: { rows: ScoreRow[] }): ReactNode {
  return (
    <ul className="score-teams">
      {rows.map((row) => (
        <li key={row.id} style={tinted(row)} data-winner={row.isWinner || undefined}>
          <FitWords className="score-team-name">{row.name}</FitWords>
          <Fit className="score-team-points">
            <p className="digits">{row.points}</p>
          </Fit>
          <p className="score-team-fouls">{foulsIn(row)}</p>
          <FitWords className="score-team-players">{row.players.join(', ')}</FitWords>
        </li>
      ))}
    </ul>
  );
}

function Players({ rows }: { rows: ScoreRow[] }): ReactNode {
  const columns = Math.ceil(Math.sqrt(rows.length / 4));
  const lines = Math.ceil(rows.length / columns);
  return (
    <ol className="score-players" style={{ '--lines': lines, '--columns': columns } as CSSProperties}>
      {rows.map(({ id, name, points, isOut, isWinner }) => (
        <li key={id} data-out={isOut || undefined} data-winner={isWinner || undefined}>
          <FitWords>{name}</FitWords>
          {isOut && <span className="score-out">{t('out|eliminated from a contest')}</span>}
          <span className="digits">{points}</span>
        </li>
      ))}
    </ol>
  );
}

export function Board({ score: { kind, title, news, rows, isOver } }: { score: ScoreView }): ReactNode {
  return (
    <Slide corner={title} isCanvas>
      <div className="score-board">
        {news && <FitWords className={isOver ? 'score-result' : 'score-news'}>{news}</FitWords>}
        {kind === 'teams' ? <Teams rows={rows} /> : <Players rows={rows} />}
      </div>
    </Slide>
  );
}

/** The score when it has the whole screen. */
export function ScoreSlide({ score }: { score: ScoreView }): ReactNode {
  const cast = score.rows.filter(({ isOn }) => isOn).map(({ name }) => name);
  if (score.shows === 'scene')
    return (
      <Slide corner={score.title}>
        <Say as="lead">{t('On stage')}</Say>
        <Say as="title">{listOf(cast)}</Say>
      </Slide>
    );
  if (score.shows !== 'marking') return <Board score={score} />;
  return (
    <Slide corner={score.title} footer={<Names layout="row" names={cast.map((name) => ({ name }))} />}>
      <Say as="lead">{t('What was that scene worth?')}</Say>
      <p className="score-marks">
        {MARKS.map((mark) => (
          <span key={mark} className="digits">
            {mark}
          </span>
        ))}
      </p>
    </Slide>
  );
}

function ScoreStrip({ score: { rows } }: { score: ScoreView }): ReactNode {
  const left = rows.filter(({ isOut }) => !isOut);
  const onStage = left.filter(({ isOn, colour }) => isOn && !colour);
  return (
    <ul className="score-strip">
      {(onStage.length > 0 ? onStage : left).slice(0, MOST_IN_STRIP).map((row) => (
        <li key={row.id} style={tinted(row)} data-on={row.isOn || undefined}>
          <span className="digits">{row.points}</span>
          <FitWords>{row.name}</FitWords>
        </li>
      ))}
    </ul>
  );
}

/** The strip takes its own room below the slide, which is laid out in what is left. */
export function WithScore({ score, children }: { score: ScoreView | null; children: ReactNode }): ReactNode {
  if (!score || score.shows === 'nothing') return children;
  if (score.shows !== 'strip') return <ScoreSlide score={score} />;
  return (
    <div className="score-frame">
      <div className="score-play">{children}</div>
      <ScoreStrip score={score} />
    </div>
  );
}
