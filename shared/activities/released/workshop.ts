import type { Released } from '../../engine/choices';
import { readLength } from '../../importing/clues/length';
import { instantNearest, instantOf } from '../../util/time';
import type { Choices } from '../workshop/context';
import type { Setup } from '../workshop/setup';
import content from './content.json' with { type: 'json' };
import { drawGroups, mended } from './partners';

export const released: Released<Setup, Choices> = {
  defaults: {},
  choosers: {
    groups: (dice, context, block) => drawGroups(context, block, dice),
    mendedGroups: (dice, context, item, isNewRound) => mended(context, item, isNewRound, dice),
    // That release gave every block to everyone.
    players: () => [],
    suggestion: (dice, kind, used) =>
      dice.shuffle(content.suggestions[kind].filter((text) => !used.includes(text)))[0] ?? '',
    finishAt: (_, time, from) => instantOf(time, from),
    fixedAt: (_, time, near) => instantNearest(time, near),
    timer(_, text) {
      const [, rounds = '1', written = text] = /^\s*(\d+)\s*[x×*](.*)$/i.exec(text) ?? [];
      return { rounds: Number(rounds), seconds: readLength(written)?.seconds ?? 0 };
    },
  },
};
