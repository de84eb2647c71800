import { type Message, msg, t } from '../../../words/words';

/** The focuses of the ready drills, in the order in which a course would meet them. */
// Not translated: a drill's focus is stored, and known, by its English name.
export const FOCUSES = {
  warmUp: 'Warm-up',
  spontaneity: 'Spontaneity',
  ensemble: 'Ensemble',
  listening: 'Listening',
  agreement: 'Agreement',
  story: 'Story',
  character: 'Character',
  physicality: 'Physicality',
  scenes: 'Scenes',
};

export type Focus = keyof typeof FOCUSES;

export const FOCUS_NAMES: Record<Focus, Message> = {
  warmUp: msg('Warm-up|what a drill works on'),
  spontaneity: msg('Spontaneity|what a drill works on'),
  ensemble: msg('Ensemble|what a drill works on'),
  listening: msg('Listening|what a drill works on'),
  agreement: msg('Agreement|what a drill works on'),
  story: msg('Story|what a drill works on'),
  character: msg('Character|what a drill works on'),
  physicality: msg('Physicality|what a drill works on'),
  scenes: msg('Scenes|what a drill works on'),
};

const FOCUS_IDS = Object.keys(FOCUSES) as Focus[];

/** A stored focus, for its reader. */
export function shownFocus(stored: string): string {
  const focus = FOCUS_IDS.find((one) => FOCUSES[one] === stored);
  return focus ? t(FOCUS_NAMES[focus]) : stored;
}

/** One of ours, typed in the reader's language, is still that one. */
export function storedFocus(typed: string): string {
  const focus = FOCUS_IDS.find((one) => t(FOCUS_NAMES[one]) === typed);
  return focus ? FOCUSES[focus] : typed;
}
