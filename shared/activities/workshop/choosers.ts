import type { Choosers } from '../../engine/choices';
import { readTimer } from '../../importing/timer';
import { instantNearest, instantOf } from '../../util/time';
import { unusedSuggestions } from './content/suggestions';
import type { Choices } from './context';
import { drawGroups, mended } from './groups/partners';
import { choosePlayers } from './groups/who-plays';

export const choosers: Choosers<Choices> = {
  groups: (dice, context, block, turnsInGames) => drawGroups(context, block, dice, turnsInGames),
  mendedGroups: (dice, context, item, isNewRound) => mended(context, item, isNewRound, dice),
  players: (dice, context, item, turnsInGames) => choosePlayers(context, item, dice, turnsInGames),
  suggestion: (dice, kind, used) => dice.shuffle(unusedSuggestions(kind, used))[0] ?? '',
  finishAt: (_, time, from) => instantOf(time, from),
  fixedAt: (_, time, near) => instantNearest(time, near),
  timer: (_, text) => readTimer(text),
};
