import { type Call, lengthAloud } from '../engine/call';
import type { Timer } from '../util/time';
import { t } from '../words/words';

export const SCENE_END: Call<'scene-end'> = {
  cue: 'scene-end',
  get text(): string {
    return t('End of scene.');
  },
};

/** The calls that every scene shares. */
export const sceneCalls = (wrap: Timer | null): Call<'scene-start' | 'wrap' | 'overtime' | 'finish-it'>[] => [
  { cue: 'scene-start', text: t('Lights up.') },
  { cue: 'wrap', text: wrap?.length ? t('{length}. Wrap it up.', { length: lengthAloud(wrap.length) }) : '' },
  { cue: 'overtime', text: t('Time.|called when time is up') },
  { cue: 'finish-it', text: t('Finish it!'), isForHouse: true },
];
