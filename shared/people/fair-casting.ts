import type { Dice } from '../engine/random';
import { sortBy, sum, unique } from '../util/lists';
import { remembering } from '../util/remember';
import type { Player, PlayerId } from './roster';
import { partsAnyone, type Wishes, withPartners } from './wishes';

/** How many scenes, and the index of the latest, or -1. */
export interface Turns {
  count: number;
  last: number;
}

/** Counts a scene once, however often someone enters it. */
export const withTurn = (turns: Turns, scene: number): Turns =>
  turns.last === scene ? turns : { count: turns.count + 1, last: scene };

/**
 * Those who sat out come first, and of them those with fewest scenes, which keeps everyone within one scene of each
 * other. Today's earlier runs, and then earlier weeks, settle what `tieBreak` leaves open.
 */
export function fairOrder(
  players: Player[],
  turnsOf: (id: PlayerId, today: number) => { count: number; hasJustPlayed: boolean; tieBreak: number },
): PlayerId[] {
  return sortBy(players, ({ id, history }) => {
    const today = history?.today ?? 0;
    const { count, hasJustPlayed, tieBreak } = turnsOf(id, today);
    return [hasJustPlayed ? 1 : 0, count, tieBreak, today, history?.stageTime ?? 0];
  }).map(({ id }) => id);
}

export interface CastingCall {
  players: Player[];
  /** Who played each scene so far. */
  past: PlayerId[][];
  /** Those who are cast only when nobody else is left. */
  last: PlayerId[];
  /** Those who are in it already. */
  kept: PlayerId[];
  size: { wanted: number; fewest: number; most: number };
  wishes: Wishes;
}

/** The places, among these scenes, of each player's own. */
const scenesByPlayer = remembering((past: PlayerId[][]): ReadonlyMap<PlayerId, number[]> => {
  const scenes = new Map<PlayerId, number[]>(unique(past.flat()).map((id) => [id, []]));
  for (const [place, scene] of past.entries()) for (const id of scene) scenes.get(id)?.push(place);
  return scenes;
});

/** In fair order over the whole day, with new partners before old. Keeping people apart comes before the size. */
export function fairCast(dice: Dice, { players, past, last, kept, size, wishes }: CastingCall): PlayerId[] {
  const cast = new Set(kept);
  const here = dice.shuffle(players);
  const scenesOf = (id: PlayerId): number[] => scenesByPlayer(past).get(id) ?? [];
  const waiting = new Set(last);
  while (cast.size < size.wanted) {
    const castIn = past.map(() => 0);
    for (const id of cast) for (const place of scenesOf(id)) castIn[place] = (castIn[place] ?? 0) + 1;
    const fair = fairOrder(
      here.filter(({ id }) => !cast.has(id)),
      (id, today) => ({
        count: scenesOf(id).length + (wishes.turns[id] ?? 0) + today,
        hasJustPlayed: scenesOf(id).at(-1) === past.length - 1,
        tieBreak: sum(scenesOf(id).map((place) => castIn[place] ?? 0)),
      }),
    );
    const queue = sortBy(fair, (id) => [waiting.has(id) ? 1 : 0]);
    const firstParty = (most: number): PlayerId[] | undefined => {
      for (const id of queue) {
        const party = withPartners(id, wishes.together).filter((one) => queue.includes(one));
        if (cast.size + party.length <= most && !partsAnyone([...cast, ...party], wishes.apart)) return party;
      }
    };
    // A party that is too large for the scene is still not split.
    const party =
      (cast.size > 0 && firstParty(size.most)) || (cast.size < Math.max(1, size.fewest) && firstParty(Infinity));
    if (!party) break;
    for (const id of party) cast.add(id);
  }
  return [...cast];
}
