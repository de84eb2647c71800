import { isHere, type PlayerId } from '../../people/roster';
import { unique } from '../../util/lists';
import { needsCast } from './beats';
import { type Context, type Scene, scenesOf, withScene } from './context';
import type { Beat } from './structure';

/** The scenes that a beat brings back, the nearest first: 2A and then 1A, for 3A. One that was skipped is passed over. */
export function storyBefore(context: Context, { who }: Beat, earlier: readonly Scene[]): Scene[] {
  if (who.kind !== 'same') return [];
  const { beats } = context.structure;
  const place = beats.findIndex(({ id }) => id === who.beat);
  const played = earlier.filter(({ beat }) => beat.id === who.beat).slice(-1);
  const before = beats[place];
  // Under earlier rules a beat looked back one step only.
  if (!before || context.rulesVersion < 3) return played;
  return [
    ...played,
    ...storyBefore({ ...context, structure: { ...context.structure, beats: beats.slice(0, place) } }, before, earlier),
  ];
}

export const playersOf = (story: readonly Scene[]): PlayerId[] =>
  story.find(({ players }) => players.length > 0)?.players ?? [];
export const jotOf = (story: readonly Scene[]): string => story.find(({ jot }) => jot)?.jot ?? '';

/**
 * A name that is filled in late goes on to the scenes that bring that one back. One whose players are no longer
 * those that it took over has been told who played it, and keeps them.
 */
export function followingTick(context: Context, tick: { scene: number; who: PlayerId; isOn: boolean }): Context {
  const scenes = scenesOf(context);
  const ticked = scenes[tick.scene];
  if (!ticked || context.rulesVersion < 3) return context;
  const changed = [ticked];
  let after = context;
  for (const [place, scene] of scenes.entries()) {
    const [nearest] = storyBefore(context, scene.beat, scenes.slice(0, place));
    if (!nearest || !changed.includes(nearest) || needsCast(scene.beat)) continue;
    const wasHere = (id: PlayerId): boolean => isHere(context.roster, id) || scene.players.includes(id);
    const inherited = nearest.players.filter(wasHere);
    if (!wasHere(tick.who) || [...inherited].sort().join() !== [...scene.players].sort().join()) continue;
    changed.push(scene);
    const players = tick.isOn ? unique([...scene.players, tick.who]) : scene.players.filter((id) => id !== tick.who);
    after = { ...after, ...withScene(after, place, () => ({ players })) };
  }
  return after;
}
