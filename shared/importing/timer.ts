import { MOST_ROUNDS } from '../util/limits';
import { t } from '../words/words';
import { readLength } from './clues/length';

export const quickTimerHelp = (): string =>
  t('Type a length such as 90s or 5m, or up to {most} rounds such as 3x2m.|keep 90s, 5m and 3x2m', {
    most: MOST_ROUNDS,
  });

export interface Rounds {
  rounds: number;
  seconds: number;
}

export function readTimer(text: string): Rounds {
  const [, count = '1', written = text] = /^\s*(\d+)\s*[x×*](.*)$/i.exec(text) ?? [];
  return { rounds: Number(count), seconds: readLength(written)?.seconds ?? 0 };
}

/** `90s`, or `3x2m` for three rounds. Null when the text is neither. */
export function timerIn(text: string): Rounds | null {
  const { rounds, seconds } = readTimer(text);
  return seconds > 0 && rounds >= 1 && rounds <= MOST_ROUNDS ? { rounds, seconds } : null;
}
