import { FIRST_TROUPE, type Troupe, troupeFormat } from '../../../shared/documents/troupe';
import type { Listening } from '../../../shared/evening/calls';
import { type ClassWishes, NO_CLASS_WISHES } from '../../../shared/people/class-wishes';
import { studentsAmong } from '../../../shared/people/companions';
import type { Face } from '../../../shared/show/face';
import { readDocument, saveDocument } from './library';
import { namedIn, useTroupe } from './troupe-shelf';

interface CurrentTroupe {
  /** Those who have a name, but for companions. */
  people: Troupe['people'];
  wishes: ClassWishes;
  changeWishes(changes: Partial<ClassWishes>): void;
  face: Face;
  changeFace(changes: Face): void;
  listening: Listening;
  changeListening(changes: Listening): void;
  /** Undefined when it is the console's. */
  roomsLanguage: Troupe['language'];
  changeRoomsLanguage(chosen: Troupe['language']): void;
}

export function useCurrentTroupe(): CurrentTroupe {
  const { id, troupe } = useTroupe();
  const wishes = troupe?.wishes ?? NO_CLASS_WISHES;
  return {
    people: studentsAmong(namedIn(troupe)),
    wishes,
    changeWishes: (changes) =>
      troupe && saveDocument(troupeFormat, id, { ...troupe, wishes: { ...wishes, ...changes } }),
    face: troupe?.face ?? {},
    changeFace(changes) {
      // A logo arrives some time after it was chosen.
      const latest = readDocument(troupeFormat, id) ?? FIRST_TROUPE;
      saveDocument(troupeFormat, id, { ...latest, face: { ...latest.face, ...changes } });
    },
    listening: troupe ?? {},
    changeListening: (changes) => saveDocument(troupeFormat, id, { ...(troupe ?? FIRST_TROUPE), ...changes }),
    roomsLanguage: troupe?.language,
    changeRoomsLanguage(chosen) {
      const { language: _, ...rest } = troupe ?? FIRST_TROUPE;
      saveDocument(troupeFormat, id, chosen ? { ...rest, language: chosen } : rest);
    },
  };
}
