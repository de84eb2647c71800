import { msg } from '../../../shared/words/words';
import type { HowToPlay } from '../screens';

export const howToPlay: HowToPlay = {
  points: [
    {
      heading: msg('Closest to 12'),
      text: msg('Two attorneys each have one hidden card and one face up. Over 12 loses.'),
    },
    { heading: msg('The jury bets'), text: msg('Each juror in turn puts chips on the defence or the prosecution.') },
    { heading: msg('Witnesses'), text: msg('Say “Call the next witness” for another card, or “Rest my case”.') },
    { heading: msg('Objection!'), text: msg('Each attorney may strike one of the other’s cards. It may save them.') },
    {
      heading: msg('The reveal'),
      text: msg('The jury may bet more. Then the hidden cards turn, and winners share the losers’ chips.'),
    },
    { heading: msg('Next case'), text: msg('Every role moves one seat to the left. At the end, most chips wins.') },
  ],
  credit: msg(
    'Courtroom is a game by Jonathan Yao, Ben Throop, Stan Chin and a fourth designer (10th Game Design Workshop), with our own house rules.',
  ),
};
