import { leaningOn } from '../../../people/adaptations';
import { GUESSING_GAMES } from './guessing-games';
import { WAYS } from './leanings';
import { LONG_FORMS } from './long-form';
import { PRACTICE } from './practice';
import { SCENE_GAMES } from './scene-games';
import type { ReadyStructure } from './shorthand';

export const READY_STRUCTURES: ReadyStructure[] = [...LONG_FORMS, ...GUESSING_GAMES, ...SCENE_GAMES, ...PRACTICE].map(
  (game) => {
    const ways = WAYS[game.id];
    return { ...game, ...(ways && leaningOn(ways)) };
  },
);
