import { mapTexts } from '../../../library/retelling';
import { leaningOn, NO_WAY } from '../../../people/adaptations';
import type { Leanings } from '../../../people/leanings';
import { type Message, msg, t } from '../../../words/words';

/** What the games that are activities of their own lean on, by the activity's id. */
export const WHOLE_GAMES: Record<string, Leanings> = {
  cardenio: leaningOn({
    hearing: msg(
      'Keep faces in the light, with one speaker at a time. An interpreter stands by the players, who wait for them. Keep the screen’s clock in the players’ view.',
    ),
    sight: msg(
      'Read each card aloud, and let secrets come by phone or in a whisper. Players name themselves as they enter.',
    ),
    language: msg('Play in plain modern words, with no verse, and go over each card before its scene.'),
  }),
  raven: leaningOn({
    hearing: msg('Sit so that every teller can be seen, and pause at each handover for an interpreter.'),
    sight: msg('Say whose turn it is, and offer an elbow to anyone who must move in the ring.'),
    language: NO_WAY,
  }),
  courtroom: leaningOn({
    hearing: msg('The judge allows one speaker at a time, and an interpreter stands beside whoever has the floor.'),
    sight: msg('Read out the charge, the evidence and the stakes as they come up.'),
    language: msg('Pair each advocate with a junior, and allow a short recess before each speech.'),
  }),
};

export const leaningsOfGame = (activity: string): Leanings | undefined =>
  mapTexts(WHOLE_GAMES[activity], (text) => t(text as Message));
