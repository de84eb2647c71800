import type { Released } from '../../engine/choices';
import { deckOf } from '../courtroom/content/cards';
import type { Choices } from '../courtroom/context';
import type { Setup } from '../courtroom/setup';
import content from './content.json' with { type: 'json' };

export const released: Released<Setup, Choices> = {
  defaults: content.courtroom as Setup,
  choosers: {
    seats: (_, players) => players,
    place: (_, players) => players,
    deck: (dice, name) => dice.shuffle(deckOf(name)),
    draw(dice, name, count) {
      const decks = Array.from({ length: Math.ceil(count / deckOf(name).length) }, () => deckOf(name));
      return dice.shuffle(decks.flat()).slice(0, count);
    },
  },
};
