import type { PlayedScene } from '../../../engine/activity';
import { BETWEEN_SCENES, type Floor, lastOn } from '../../../engine/floor';
import { unique } from '../../../util/lists';
import { remembering } from '../../../util/remember';
import { listOf } from '../../../util/text';
import { type Context, characterName, type Scene, type State, sceneTitle } from '../context';
import { cardInFull } from '../record';

const playedScene = remembering(
  (
    { isFinal, card, appearances }: Scene,
    number: number,
    characters: Context['characters'],
    setup: Context['setup'],
  ): PlayedScene => ({
    id: `scene-${number}`,
    title: sceneTitle(number, isFinal),
    card: cardInFull({ setup }, card),
    cast: unique(appearances.map(({ player }) => player)).map((player) => {
      const parts = appearances.filter((role) => role.player === player).map(({ character }) => character);
      return { player, part: listOf(unique(parts).map((id) => characterName({ characters }, id))) };
    }),
  }),
);

export const scenes = ({ context }: State): PlayedScene[] =>
  context.scenes.map((scene, index) => playedScene(scene, index + 1, context.characters, context.setup));

/** Everyone comes on in the Final. */
export const floor = (state: State): Floor =>
  state.hasTag('playing') ? lastOn(scenes(state), !state.matches('finalScene')) : BETWEEN_SCENES;
