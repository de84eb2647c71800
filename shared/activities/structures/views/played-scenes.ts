import type { PlayedScene } from '../../../engine/activity';
import { BETWEEN_SCENES, type Floor, lastOn } from '../../../engine/floor';
import { type State, scenesOf } from '../context';
import { sceneTitle, sceneView } from './scene';

export function scenes({ context }: State): PlayedScene[] {
  const played = scenesOf(context).filter(({ startedAt }) => startedAt !== null);
  return played.map((scene, place) => {
    const { words, prompts, players } = sceneView(context, scene);
    const playing = played.slice(0, place + 1).filter(({ beat }) => beat.id === scene.beat.id).length;
    const particulars = [scene.jot, ...prompts.map(({ text }) => text)].filter(Boolean);
    return {
      id: `${scene.beat.id}-${playing}`,
      title: sceneTitle(scene),
      card: particulars.join(' · ') || words,
      cast: players.map(({ id, role }) => ({ player: id, ...(role && { part: role }) })),
    };
  });
}

/** In a long form anyone may walk on or tag in, whoever was cast. */
export function floor(state: State): Floor {
  const { current, structure } = state.context;
  if (!current || !state.matches('playing')) return BETWEEN_SCENES;
  const { who, entrances } = current.beat;
  return lastOn(scenes(state), structure.form === 'short' && who.kind !== 'volunteers' && !entrances);
}
