import { type Call, lengthAloud } from '../engine/call';
import type { Timer } from '../util/time';

export const SCENE_END: Call<'scene-end'> = { cue: 'scene-end', text: 'End of scene.' };

/** The calls that every scene shares. */
export const sceneCalls = (wrap: Timer | null): Call<'scene-start' | 'wrap' | 'overtime' | 'finish-it'>[] => [
  { cue: 'scene-start', text: 'Lights up.' },
  { cue: 'wrap', text: wrap?.length ? `${lengthAloud(wrap.length)}. Wrap it up.` : '' },
  { cue: 'overtime', text: 'Time.' },
  { cue: 'finish-it', text: 'Finish it!', isForHouse: true },
];
