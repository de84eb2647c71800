import { msg } from '../../../words/words';
import type { Block } from '../plan/plan';

export function kept(kind: 'talk' | 'break', title: string, minutes: number, words: string, notes = ''): Block {
  const timing = { seconds: minutes * 60, give: 'keep', minimumSeconds: 0, runsOn: false } as const;
  return { id: kind, kind, title, words, notes, ...timing, isFromReady: true };
}

export const welcome = (minutes: number): Block =>
  kept(
    'talk',
    'Welcome',
    minutes,
    'Look after your partner. You may sit out of anything, and need not say why.',
    'Ask about injuries and touch. Say when you will finish.',
  );
export const closing = (minutes: number): Block =>
  kept('talk', 'Closing circle', minutes, 'Name one thing that someone else did today that you enjoyed.');
export const pause = (minutes: number): Block => kept('break', 'Break', minutes, '');

/** For time in a draft for which nothing was found. */
export const OWN_PART_TITLES = {
  warmUp: msg('Your own warm-up'),
  drills: msg('Your own drills'),
  scenes: msg('Your own scenes'),
};
