import type { NotedScene } from '../documents/notes';
import type { PlayedScene } from '../engine/activity';
import type { Game } from '../engine/game';
import { type Member, nameIn } from '../people/roster';
import { Latest, remembering } from '../util/remember';
import type { Games } from './host-and-guest';
import { forReader } from './retelling';

const named = remembering(
  ({ cast, ...scene }: PlayedScene, roster: readonly Member[]): NotedScene => ({
    ...scene,
    cast: cast.map(({ player, part }) => ({ id: player, name: nameIn(roster, player), ...(part && { part }) })),
  }),
);

function scenesIn({ activity, state }: Game): NotedScene[] {
  const roster = activity.roster(state);
  return activity.scenes(state).map((scene) => named(scene, roster));
}

export const guestSceneId = (outer: string, playing: number, id: string): string => `${outer}/${playing}/${id}`;

const scenesInGuest = remembering((game: Game, outer: NotedScene, playing: number): NotedScene[] =>
  scenesIn(game).map((scene) => ({
    ...scene,
    id: guestSceneId(outer.id, playing, scene.id),
    title: `${outer.title} · ${scene.title}`,
  })),
);

function listScenes({ host, guest, closedGuests }: Games): NotedScene[] {
  const guests = guest ? [...closedGuests, guest] : closedGuests;
  if (guests.length === 0) return scenesIn(host);
  return scenesIn(host).flatMap((outer) => [
    outer,
    // A game that is cut into begins afresh, so one block can hold several.
    ...guests.filter(({ key }) => key === outer.id).flatMap((game, index) => scenesInGuest(game, outer, index + 1)),
  ]);
}

const latest = new Latest<NotedScene[]>();

/** Every scene of a run so far, the latest last. A game's scenes follow the one that it was played in. */
export function scenesOf(games: Games): readonly NotedScene[] {
  const retold = forReader(games);
  return latest.of([retold.host.state, retold.guest?.state, retold.closedGuests], () => listScenes(retold));
}
