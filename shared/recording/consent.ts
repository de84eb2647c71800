import type { NotedScene } from '../documents/notes';
import type { Floor } from '../engine/floor';
import type { Games } from '../evening/host-and-guest';
import { guestSceneId, scenesOf } from '../evening/scenes';
import type { StageState } from '../evening/stage-chart';
import type { PlayerId } from '../people/roster';
import type { Pause } from './views';

/** The floor of a whole run: a game's, inside that of its block. */
export function floorOf({ host, guest, closedGuests }: Games): Floor {
  const outer = host.activity.floor(host.state);
  if (!guest) return outer;
  const inner = guest.activity.floor(guest.state);
  const playing = closedGuests.filter(({ key }) => key === guest.key).length + 1;
  return { ...inner, scenes: [...outer.scenes, ...inner.scenes.map((id) => guestSceneId(guest.key, playing, id))] };
}

export function scenesOn(games: Games): NotedScene[] {
  const played = scenesOf(games);
  return floorOf(games).scenes.flatMap((id) => played.find((scene) => scene.id === id) ?? []);
}

/** Those who are marked Do not record. */
export interface Unrecorded {
  all: readonly PlayerId[];
  /** Those of them who are in the room, whether or not they are playing. */
  here: readonly PlayerId[];
}

/** Why what is being played may not be captured. Between scenes anyone may cross the stage, as in an open scene. */
export function pauseInPlay(games: Games, { all, here }: Unrecorded): Pause | null {
  const { isClosed, pause } = floorOf(games);
  if (pause) return pause;
  if (all.length === 0) return null;
  const cast = scenesOn(games).at(-1)?.cast ?? [];
  const mayStepIn = here.length > 0 && !(isClosed && cast.length > 0);
  return mayStepIn || cast.some(({ id }) => all.includes(id)) ? 'person' : null;
}

/** The one ruling on capture. Null allows it. */
export function whyNotCaptured(chart: StageState, games: Games, unrecorded: Unrecorded): Pause | null {
  if (chart.matches({ place: { run: { notes: 'given' } } })) return 'notes';
  if (!chart.matches({ place: { run: { play: 'playing' } } })) return 'ended';
  return chart.hasTag('stopsClock') ? 'hold' : pauseInPlay(games, unrecorded);
}
