import type { ScoreView } from '../../../shared/show/score-view';
import { msg } from '../../../shared/words/words';
import { ScoreSlide } from '../../audience/score';
import type { AudienceScreens, HowToPlay } from '../screens';

const howToPlay: HowToPlay = {
  points: [
    { heading: msg('Teams'), text: msg('The teams take turns, or play together. The most points win.') },
    { heading: msg('Fouls'), text: msg('The referee counts them. Every third may give the other side a point.') },
    {
      heading: msg('Last one standing'),
      text: msg('Each scene is marked from 1 to 5, and all who were in it get that mark.'),
    },
    { heading: msg('Going out'), text: msg('After each round the lowest go out, until one is left.') },
  ],
  credit: msg('Scored improv owes much to Keith Johnstone, and to the match d’improvisation of Quebec.'),
};

export const screens: AudienceScreens<ScoreView> = { Slides: ({ view }) => <ScoreSlide score={view} />, howToPlay };
