import type { Released } from '../../engine/choices';
import type { Choices } from '../raven/context';
import type { Setup } from '../raven/setup';
import content from './content.json' with { type: 'json' };

export const released: Released<Setup, Choices> = {
  defaults: content.raven as Setup,
  choosers: { order: (dice, players) => dice.shuffle(players), place: (_, { ring }) => ring },
};
