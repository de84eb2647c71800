import type { HowToPlay } from '../screens';

export const howToPlay: HowToPlay = {
  points: [
    { heading: 'Closest to 12', text: 'Two attorneys each have one hidden card and one face up. Over 12 loses.' },
    { heading: 'The jury bets', text: 'Each juror in turn puts chips on the defence or the prosecution.' },
    { heading: 'Witnesses', text: 'Say “Call the next witness” for another card, or “Rest my case”.' },
    { heading: 'Objection!', text: 'Each attorney may strike one of the other’s cards. It may save them.' },
    {
      heading: 'The reveal',
      text: 'The jury may bet more. Then the hidden cards turn, and winners share the losers’ chips.',
    },
    { heading: 'Next case', text: 'Every role moves one seat to the left. At the end, most chips wins.' },
  ],
  credit:
    'Courtroom is a game by Jonathan Yao, Ben Throop, Stan Chin and a fourth designer (10th Game Design Workshop), with our own house rules.',
};
