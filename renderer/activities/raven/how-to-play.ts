import { msg } from '../../../shared/words/words';
import type { HowToPlay } from '../screens';

export const howToPlay: HowToPlay = {
  points: [
    { heading: msg('One story'), text: msg('Stand in a ring. Each adds one short line, and turns pass to the left.') },
    { heading: msg('The Chorus'), text: msg('Tell anything, the world most of all, and only in your turn.') },
    {
      heading: msg('The Raven Lord'),
      text: msg('Thwart the other two. Cut in with “Yes, but…” and stand before whoever is due.'),
    },
    {
      heading: msg('The Crow Maiden'),
      text: msg('Tell your own deeds. “Yes, but…” the Raven Lord, and “Yes, and…” the Boy.'),
    },
    {
      heading: msg('The Boy'),
      text: msg(
        'Tell your deeds, not their effects, and leave the Raven be until he appears. “Yes, and…” a line about you and stand after whoever is due: he cannot cut in until your turn is over.',
      ),
    },
    {
      heading: msg('The end'),
      text: msg(
        'When one of the three is killed, all have one more line and nobody moves. Whoever told it speaks last.',
      ),
    },
  ],
  credit: msg('Quoth the Raven was written for Jonathan Walton’s Murderland design exercise (2008).'),
};
