import type { ReactNode } from 'react';
import type { Offer } from '../../../shared/engine/offer';
import type { RemoteView } from '../../../shared/protocol/views';
import { SCORE } from '../../../shared/show/score-view';
import { t } from '../../../shared/words/words';
import { Line } from '../kit';
import type { PageProps } from './pages';

/** A point for each team, or a scene's five marks. */
export const isInScoreRow = ({ activity, key, asks, command }: Offer): boolean =>
  activity === SCORE && key !== undefined && asks.length === 0 && !['addTime', 'tie'].includes(command.type);

/** They have a row of their own above GO, so that no game's moves can crowd them out. */
export function ScoreRow({ view, choose }: PageProps): ReactNode {
  const offers = view.offers.filter(isInScoreRow);
  const teams = view.score?.kind === 'teams' ? view.score.rows : [];
  if (offers.length === 0) return null;
  return (
    <div className="remote-score">
      {offers.map((offer, place) => {
        const team = teams[place];
        return (
          <button
            key={offer.id}
            type="button"
            className="tap"
            style={{ borderBottomColor: team?.colour ?? undefined }}
            aria-label={
              team ? t('{team} {points}: give a point', { team: team.name, points: team.points }) : offer.label
            }
            onClick={() => choose(offer)}
          >
            {team && <bdi>{team.name}</bdi>} <span className="digits">{team?.points ?? offer.key}</span>
          </button>
        );
      })}
    </div>
  );
}

/** Who is on in a contest, when the heading is the plan's and not the score's own. */
export function ContestLine({ view: { score, summary } }: { view: RemoteView }): ReactNode {
  const cast = score?.kind === 'standing' ? score.rows.filter(({ isOn }) => isOn).map(({ name }) => name) : [];
  return cast.length > 0 && summary?.title !== score?.title && <Line as="text">{cast.join(', ')}</Line>;
}
