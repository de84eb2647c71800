import { msg } from '../../../words/words';

export const STEPS = {
  seating: msg('Take your seats'),
  drawing: msg('The draw for Judge'),
  betting: msg('Opening bets'),
  witnesses: msg('Witnesses'),
  objections: msg('Objections'),
  deliberation: msg('Deliberation'),
  allRise: msg('The reveal'),
  halfRevealed: msg('The reveal'),
  verdict: msg('The verdict'),
  payout: msg('The payout'),
  recess: msg('The standings'),
  adjourned: msg('Court is adjourned'),
};
