import type { ReactNode } from 'react';
import { SCORE, type ScoreView } from '../../../shared/show/score-view';
import { t } from '../../../shared/words/words';
import { foulsIn, tinted } from '../../audience/score';
import { Action, DialogAction } from '../kit/action';
import { Bars } from '../kit/console';
import { send, sendOffer } from '../kit/feedback';
import { OfferAction, Offers, useOffers } from '../kit/offers';
import { useStageView } from '../kit/stage-view';
import './score.css';

/** The moves of a contest, and the way to the next team. Each team's own are drawn with it. */
export function ScoreMoves(): ReactNode {
  return <Offers of={SCORE} className="score-moves" except={['award', 'foul', 'changeTeam']} />;
}

/** Every team with its moves, or every player of a contest. */
export function Standings({
  score: { kind, rows, match },
  isInDialog,
}: {
  score: ScoreView;
  isInDialog?: true;
}): ReactNode {
  if (kind === 'standing') {
    const bars = rows.map(({ id, name, points, isOut }) => ({
      id,
      name: isOut ? t('Out: {player}|of the contest', { player: name }) : name,
      amount: points,
      figure: `${points}`,
    }));
    return <Bars bars={bars} leastScale={5} />;
  }
  return (
    <ul className="halves score-cards">
      {rows.map((row, place) => {
        const button = (move: string, label: string, variant = ''): ReactNode => (
          <OfferAction
            of={SCORE}
            id={`${SCORE}.${move}.${place + 1}${variant}`}
            label={label}
            disabledLabel={label}
            {...(isInDialog && { keyName: undefined })}
          />
        );
        return (
          <li key={row.id} className="halves" style={tinted(row)} aria-label={row.name}>
            <p>
              <bdi className="one-line">{row.name}</bdi> <span className="hint">{foulsIn(row)}</span>
              <span className="digits">{row.points}</span>
            </p>
            {button('award', match?.phase === 'vote' ? t('Wins the vote') : t('A point'))}
            {button('award', t('Point back|take it back'), '.back')}
            {button('foul', row.arePenalties ? t('A penalty') : t('A foul'))}
            {button('foul', row.arePenalties ? t('Penalty back|take it back') : t('Foul back|take it back'), '.back')}
            {button('award', t('Several points'), '.several')}
            {button('changeTeam', t('Add a player'))}
          </li>
        );
      })}
    </ul>
  );
}

export function BoardAction(): ReactNode {
  const isUp = useStageView().room.card === 'score';
  return (
    <Action
      label={isUp ? t('Hide the board') : t('Show the board')}
      keyName="F6"
      onPress={() => send({ type: 'showBoard', isOn: !isUp })}
    />
  );
}

function PointButton({ row, number }: { row: ScoreView['rows'][number]; number: number }): ReactNode {
  const offer = useOffers(SCORE).find(({ id }) => id === `${SCORE}.award.${number}`);

  return (
    <Action
      label={offer?.label ?? row.name}
      keyName={offer?.key}
      className="score-point"
      style={tinted(row)}
      onPress={() => offer && sendOffer(offer)}
    >
      <bdi className="one-line">{row.name}</bdi> <span className="digits">{row.points}</span>
      <span className="unseen">: {t('give a point')}</span>
    </Action>
  );
}

/** One line below the console of any activity that has a score beside it. */
export default function ScoreBar({ score }: { score: ScoreView }): ReactNode {
  const cast = score.rows.filter(({ isOn }) => isOn).map(({ name }) => name);
  const helpers = score.helpers.length > 0 && t('Helping: {helpers}', { helpers: score.helpers.join(', ') });
  const words =
    score.kind === 'teams'
      ? [cast[0] && t('On: {team}|on stage', { team: cast[0] })]
      : [score.title, cast.join(', ') || score.news];
  return (
    <section className="strip banner score-bar" aria-label={t('The score so far')}>
      {score.kind === 'teams' &&
        score.rows.map((row, place) => <PointButton key={row.id} row={row} number={place + 1} />)}
      <p className="one-line">{[...words, helpers].filter(Boolean).join(' · ')}</p>
      <ScoreMoves />
      <BoardAction />
      <DialogAction
        label={score.kind === 'teams' ? t('Fouls and more') : t('Standings')}
        keyName="F7"
        title={t('The score')}
        isWide
      >
        <Standings score={score} isInDialog />
      </DialogAction>
    </section>
  );
}
