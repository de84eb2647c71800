import type { ScoreView } from '../../../shared/show/score-view';
import { t } from '../../../shared/words/words';
import { ScoreSlide } from '../../audience/score';
import type { AudienceScreens, HowToPlay } from '../screens';
import { MatchSlide } from './match-slides';

const howToPlay = (): HowToPlay => ({
  points: [
    { heading: t('Teams'), text: t('The teams take turns, or play together. The most points win.') },
    { heading: t('Fouls'), text: t('The referee counts them. Every third may give the other side a point.') },
    { heading: t('A match'), text: t('The referee reads a card. The teams huddle and play, and the house votes.') },
    {
      heading: t('Last one standing'),
      text: t('Each scene is marked from 1 to 5, and all who were in it get that mark.'),
    },
    { heading: t('Going out'), text: t('After each round the lowest go out, until one is left.') },
  ],
  credit: t(
    'Scored improv owes much to Keith Johnstone, and to the match d’improvisation of Robert Gravel and Yvon Leduc.',
  ),
});

export const screens: AudienceScreens<ScoreView> = {
  Slides: ({ view }) => (view.match ? <MatchSlide score={view} match={view.match} /> : <ScoreSlide score={view} />),
  howToPlay,
};
