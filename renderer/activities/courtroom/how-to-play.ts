import { t } from '../../../shared/words/words';
import type { HowToPlay } from '../screens';

export const howToPlay = (): HowToPlay => ({
  points: [
    {
      heading: t('Closest to 12'),
      text: t('Two attorneys each have one hidden card and one face up. Over 12 loses.'),
    },
    { heading: t('The jury bets'), text: t('Each juror in turn puts chips on the defence or the prosecution.') },
    { heading: t('Witnesses'), text: t('Say “Call the next witness” for another card, or “Rest my case”.') },
    { heading: t('Objection!'), text: t('Each attorney may strike one of the other’s cards. It may save them.') },
    {
      heading: t('The reveal'),
      text: t('The jury may bet more. Then the hidden cards turn, and winners share the losers’ chips.'),
    },
    { heading: t('Next case'), text: t('Every role moves one seat to the left. At the end, most chips wins.') },
  ],
  credit: t(
    'Courtroom is a game by Jonathan Yao, Ben Throop, Stan Chin and a fourth designer (10th Game Design Workshop), with our own house rules.',
  ),
});
