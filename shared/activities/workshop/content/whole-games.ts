import { leaningOn, NO_WAY, USUAL } from '../../../people/adaptations';
import type { Leanings } from '../../../people/leanings';

/** What the games that are activities of their own lean on, by the activity's id. */
export const WHOLE_GAMES: Record<string, Leanings> = {
  cardenio: leaningOn({
    hearing: `${USUAL.onStage} Keep the screen’s clock in the players’ view.`,
    sight:
      'Read each card aloud, and let secrets come by phone or in a whisper. Players name themselves as they enter.',
    language: 'Play in plain modern words, with no verse, and go over each card before its scene.',
  }),
  raven: leaningOn({
    hearing: 'Sit so that every teller can be seen, and pause at each handover for an interpreter.',
    sight: 'Let secret phrases come by phone or in a whisper, and say whose turn it is.',
    language: NO_WAY,
  }),
  courtroom: leaningOn({
    hearing: 'The judge allows one speaker at a time, and an interpreter stands beside whoever has the floor.',
    sight: 'Read out the charge, the evidence and the stakes as they come up.',
    language: 'Pair each advocate with a junior, and allow a short recess before each speech.',
  }),
};
