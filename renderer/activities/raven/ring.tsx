import type { CSSProperties, ReactNode } from 'react';
import type { AudienceView } from '../../../shared/activities/raven/views/story';
import { Fit } from '../../components/fit';
import { Emblem } from './emblem';
import './ring.css';

// All sizes are percentages of the ring's box, so that it is a circle here and whatever oval the screen allows.
const LARGEST_SEAT = 21;
const ELBOW_ROOM = 0.9;
/** In a larger ring a role is shown by its emblem alone, to leave the name legible. */
const MOST_WITH_TITLES = 12;

/** Seats are boxes, which need more of the rim at the diagonals. Spaced so, a circle's rim is 4√2 radii long. */
function seatSize(count: number): number {
  const perRadius = (ELBOW_ROOM * 4 * Math.SQRT2) / count;
  return Math.min(LARGEST_SEAT, (100 * perRadius) / (2 + perRadius));
}

/** Clockwise from the top, which is to the left for people who face inwards. */
function placeOf(index: number, count: number, radius: number): CSSProperties {
  const quarters = (4 * index) / count;
  const nearest = Math.round(quarters);
  const angle = (nearest * Math.PI) / 2 + Math.asin((quarters - nearest) * Math.SQRT2);
  return { left: `${50 + radius * Math.sin(angle)}%`, top: `${50 - radius * Math.cos(angle)}%` };
}

interface RingProps {
  view: AudienceView;
  /** Once the roles are known, only whoever is due stands out. */
  isQuiet?: boolean;
  children: ReactNode;
}

export function Ring({ view, isQuiet, children }: RingProps): ReactNode {
  const { ring, due, latest, mode, phase } = view;
  const size = seatSize(ring.length);
  const hidesTitles = isQuiet || ring.length > MOST_WITH_TITLES;
  const isLive = mode === 'guided' || phase === 'dealing';
  const responder = isLive && latest?.opener ? latest.speaker.id : null;
  // Sorted by id, since a seat that moved in the DOM would jump instead of gliding.
  const seats = ring.map((teller, index) => ({ ...teller, index })).sort((a, b) => a.id.localeCompare(b.id));
  return (
    <div
      className="raven-ring"
      data-quiet={isQuiet}
      style={{ '--seat': `${size}%`, '--lettering': size / LARGEST_SEAT } as CSSProperties}
    >
      <div className="raven-rim" />
      <Fit className="raven-centre">{children}</Fit>
      <ul>
        {seats.map(({ id, name, role, title, isDone, index }) => (
          <li
            key={id}
            className="raven-seat"
            style={placeOf(index, ring.length, 50 - size / 2)}
            aria-current={(isLive && id === due?.id) || undefined}
            aria-posinset={index + 1}
            aria-setsize={ring.length}
            data-part={role}
            data-done={isDone || undefined}
            data-responding={id === responder || undefined}
          >
            <Fit>
              <span className="raven-seat-name">
                {role !== 'chorus' && hidesTitles && <Emblem of={role} />} <bdi>{name}</bdi>
              </span>
              {role !== 'chorus' && (
                <span className={hidesTitles ? 'unseen' : 'raven-seat-role'}>
                  <Emblem of={role} /> {title}
                </span>
              )}
            </Fit>
          </li>
        ))}
      </ul>
    </div>
  );
}
