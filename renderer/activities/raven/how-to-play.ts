import { t } from '../../../shared/words/words';
import type { HowToPlay } from '../screens';

export const howToPlay = (): HowToPlay => ({
  points: [
    { heading: t('One story'), text: t('Stand in a ring. Each adds one short line, and turns pass to the left.') },
    { heading: t('The Chorus'), text: t('Tell anything, the world most of all, and only in your turn.') },
    {
      heading: t('The Raven Lord'),
      text: t('Thwart the other two. Cut in with “Yes, but…” and stand before whoever is due.'),
    },
    {
      heading: t('The Crow Maiden'),
      text: t('Tell your own deeds. “Yes, but…” the Raven Lord, and “Yes, and…” the Boy.'),
    },
    {
      heading: t('The Boy'),
      text: t(
        'Tell your deeds, not their effects, and leave the Raven be until he appears. “Yes, and…” a line about you and stand after whoever is due: he cannot cut in until your turn is over.',
      ),
    },
    {
      heading: t('The end'),
      text: t('When one of the three is killed, all have one more line and nobody moves. Whoever told it speaks last.'),
    },
  ],
  credit: t('Quoth the Raven was written for Jonathan Walton’s Murderland design exercise (2008).'),
});
