import { readLength } from '../../importing/length';
import { drillBlock, together } from './blocks';
import { BOUNDS } from './bounds';
import type { DrillBlock } from './plan';

export const QUICK_TIMER_HELP = `Type a length such as 90s or 5m, or up to ${BOUNDS.rounds} rounds such as 3x2m.`;

/** `90s`, or `3x2m` for three rounds. Null when the text is neither. */
export function quickTimer(text: string): DrillBlock | null {
  const [, count = '1', written = text] = /^\s*(\d+)\s*[x×*](.*)$/i.exec(text) ?? [];
  const [rounds, seconds] = [Number(count), readLength(written)?.seconds];
  if (!seconds || rounds < 1 || rounds > BOUNDS.rounds) return null;
  return drillBlock({ id: 'timer', title: 'Timer', rounds, steps: [together(seconds, '')] });
}
