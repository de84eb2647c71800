import { msg } from '../../../words/words';

/** Journals and records hold these ids. */
export const PENALTIES = {
  blocking: msg('Blocking|a match’s penalty: obstruction'),
  listening: msg('Not listening|a match’s penalty: manque d’écoute'),
  confusion: msg('Confusion|a match’s penalty: confusion'),
  hamming: msg('Hamming|a match’s penalty: cabotinage'),
  breaking: msg('Breaking character|a match’s penalty: décrochage'),
  cliche: msg('Cliché|a match’s penalty: cliché'),
  stalling: msg('Stalling|a match’s penalty: retard de jeu'),
  roughness: msg('Steamrolling|a match’s penalty: rudesse'),
  card: msg('Ignoring the card|a match’s penalty: non-respect du carton'),
  players: msg('Wrong number of players|a match’s penalty: nombre illégal de joueurs'),
  prop: msg('Illegal prop|a match’s penalty: accessoire illégal'),
  misconduct: msg('Misconduct|a match’s penalty: mauvaise conduite'),
};

export type PenaltyId = keyof typeof PENALTIES;
export const PENALTY_IDS = Object.keys(PENALTIES) as [PenaltyId, ...PenaltyId[]];
