import type { Choosers } from '../../engine/choices';
import { dealSheet } from '../../stagecraft/sheepskin';
import { instantOf } from '../../util/time';
import { standingCasting } from './casting/mend';
import { rolesFor } from './casting/roles';
import { suggestScene, wingsFor } from './casting/suggest';
import type { Choices } from './context';
import { mayHold } from './holding';
import type { Card } from './material';

const LATEST_RANDOM_START = 4;

export const choosers: Choosers<Choices> = {
  castingSeed: (dice) => dice.between(0, 2 ** 31 - 1),
  casting: (_, context, occasion) => standingCasting(context, occasion),
  card(dice, context, pile) {
    const { roles } = context.casting ?? suggestScene(context, 0);
    const fits = ({ text, needs = 0 }: Card): boolean => text.trim() !== '' && needs <= roles.length;
    const { cards, first } = context.setup.deck;
    return pile.find(fits) ?? dice.shuffle(cards).find(fits) ?? pile[0] ?? first;
  },
  wings: (_, context, openers) => wingsFor(context, openers),
  roles: (_, context, players, taken) => rolesFor(context, players, taken),
  heir: (_, before, others) => others.find((role) => mayHold(before, role)) ?? others[0] ?? null,
  cardOrder: (dice, count) => dice.shuffle([...Array(count).keys()]),
  sheet: (dice, setup) => dealSheet(setup, dice),
  startingLine: (dice) => dice.between(1, LATEST_RANDOM_START),
  fallbackLine: (dice, lines) => dice.between(1, lines),
  finishAt: (_, time, from) => instantOf(time, from),
};
