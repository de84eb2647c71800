import { type Playhead, positionOf } from '../show/films';
import type { Duration, RunTime } from '../util/time';
import { lengthOfTakes, placeIn, RUN_UP } from './chapters';
import type { Take } from './format';
import type { Frame } from './views';

// The run's clock stands still while notes are given, so these playheads are on the host's own.

export type Steering = 'pause' | 'play' | 'back';

const takePath = (run: string, { id }: Take): string => `/recordings/${run}/${id}`;

const positionIn = (takes: readonly Take[], playhead: Playhead, now: number): Duration =>
  Math.min(positionOf(playhead, now), lengthOfTakes(takes));

export const playheadAt = (at: Duration, since: number | null): Playhead => ({ at, since, isOffTheRun: true });

/** At the end, Play begins again at `from`. */
export function steered(
  { takes, from }: { takes: readonly Take[]; from: Duration },
  playhead: Playhead,
  action: Steering,
  now: number,
): Playhead {
  const at = positionIn(takes, playhead, now);
  const isOver = at >= lengthOfTakes(takes);
  if (action === 'back') return playheadAt(Math.max(0, at - RUN_UP), playhead.since === null && !isOver ? null : now);
  return action === 'pause' ? playheadAt(at, null) : playheadAt(isOver ? from : at, now);
}

/** The time of the run that is on the screen. */
export function timeShown(takes: readonly Take[], playhead: Playhead, now: number): RunTime | undefined {
  const place = placeIn(takes, positionOf(playhead, now));
  return place && Math.round(place.take.at + place.into);
}

/** What a screen has up just now, and how long that will hold while it plays. */
export function frameOf(
  run: string,
  takes: readonly Take[],
  playhead: Playhead,
  now: number,
): [Frame, Duration] | null {
  const place = placeIn(takes, positionOf(playhead, now));
  if (!place) return null;
  const { take, into } = place;
  const index = takes.indexOf(take);
  const next = takes[index + 1];
  const left = (take.length ?? 0) - into;
  const own =
    left > 0 ? { ...playhead, at: playhead.at - lengthOfTakes(takes.slice(0, index)) } : playheadAt(into, null);
  const frame = { path: takePath(run, take), playhead: own, hasPicture: take.hasPicture };
  return [{ ...frame, next: next?.hasPicture ? takePath(run, next) : null }, left];
}
