import type { Leanings } from './leanings';
import { NEED_IDS, type Need } from './needs';

// Not translated, in this file: these are parts of the ready material, which has its own catalogue.

/** For ready material: each need that it leans on, with how to adapt it. */
export type Ways = Partial<Record<Need, string>>;

/** We know of no adaptation that keeps the point of it. */
export const NO_WAY = '';

export function leaningOn(ways: Ways, isQuick = false): Leanings {
  const needs = NEED_IDS.filter((need) => need in ways);
  return {
    needs: isQuick ? [...needs, 'speed'] : needs,
    adaptations: Object.fromEntries(Object.entries(ways).filter(([, way]) => way !== NO_WAY)),
  };
}

/** Adaptations that serve many drills and games. */
export const USUAL = {
  talk: 'Go one line at a time, face to face, and leave room for signing, an interpreter or typing.',
  onStage:
    'Keep faces in the light, with one speaker at a time. An interpreter stands by the players, who wait for them.',
  oneWord: 'Drop the beat. Each speaker raises a hand first, and signs, shows or writes the word as well.',
  inWriting: 'Write the words in turn on one sheet, and read the whole back together.',
  calls: 'Give each call with a raised card or a flick of the lights too, from where all can see.',
  names: 'Say the person’s name as you pass it, and keep the same places in the circle.',
  sayIt: 'Everyone says what they are doing as they do it, in a few plain words.',
  guide: 'Clear the floor and walk it together first. Offer a partner’s elbow, or play on the spot.',
  seated: 'Everyone plays seated, with whatever moves easily: hands, head or face.',
  travel: 'Clear wide lanes, and set one slow pace for all. Any way of travelling counts.',
  ownWords: 'Any language will do, with a gesture to carry the meaning. Allow time, and correct nobody.',
  shortLines: 'Keep to short, plain lines on a subject agreed first. A mime, or a word in another language, counts.',
};
