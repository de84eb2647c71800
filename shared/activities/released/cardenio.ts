import type { Released } from '../../engine/choices';
import type { Sheet } from '../../stagecraft/sheepskin';
import { instantOf } from '../../util/time';
import type { Choices } from '../cardenio/context';
import { mayHold } from '../cardenio/holding';
import type { Setup } from '../cardenio/setup';
import { rolesFor, standingCasting, wingsFor } from './casting';
import content from './content.json' with { type: 'json' };

const sheetOf = (cards: string): Sheet => cards.split(' ') as Sheet;
// Not translated: these are the phrases' ids.
const SIX_CARDS = sheetOf('yes yes yes nay propose blunt');
// Not translated: these are the phrases' ids.
const AUTHORS_SHEET = sheetOf(
  'propose yes yes blunt nay yes blunt propose nay yes yes yes yes nay blunt propose yes yes',
);

export const released: Released<Setup, Choices> = {
  defaults: content.cardenio as Setup,
  choosers: {
    castingSeed: (dice) => dice.between(0, 2 ** 31 - 1),
    casting: (_, context, occasion) => standingCasting(context, occasion),
    card: (_, { setup }, pile) => pile[0] ?? setup.deck.first,
    wings: (_, context, openers) => wingsFor(context, openers),
    roles: (_, context, players, taken) => rolesFor(context, players, taken),
    heir: (_, before, others) => others.find((role) => mayHold(before, role)) ?? others[0] ?? null,
    cardOrder: (dice, count) => dice.shuffle([...Array(count).keys()]),
    sheet(dice, { sheets, memento }) {
      const sheet = sheets === 'author' ? AUTHORS_SHEET : [1, 2, 3].flatMap(() => dice.shuffle(SIX_CARDS));
      if (!memento) return sheet;
      const [place] = dice.shuffle(sheet.flatMap((card, index) => (card === 'yes' ? index : [])));
      return sheet.map((card, index) => (index === place ? 'memento' : card));
    },
    startingLine: (dice) => dice.between(1, 4),
    fallbackLine: (dice) => dice.between(1, 18),
    finishAt: (_, time, from) => instantOf(time, from),
  },
};
