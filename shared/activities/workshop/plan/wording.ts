import type { Guest } from '../../../engine/activity';
import { countOf } from '../../../util/text';
import { formatDuration, type Hours, inHours, SECOND, spoken, type TimeOfDay } from '../../../util/time';
import { giveOf, leastFlexOf, roundsOf, stepsOf } from '../timing/lengths';
import { gameOf } from './blocks';
import type { Block } from './plan';

export const onClock = (seconds: number): string => formatDuration(seconds * SECOND);

/** For beside a countdown, which a time with no “pm” would look like. */
export const backAtText = (time: TimeOfDay, hours: Hours | undefined): string =>
  `Back at ${inHours(time, hours)}${hours === 12 ? '' : ' by the clock'}`;

const GROUPS = ['Everyone', 'Solo', 'Pairs', 'Trios', 'Fours', 'Fives', 'Sixes'];
export const groupWord = (size: number): string => GROUPS[size] ?? `Groups of ${size}`;

/** How a block runs, in a line: "Pairs · 3 × (A leads 1:30, B leads 1:30, Change partners 0:30)". */
export function shapeOf(block: Block, heads: number, guests: readonly Guest[]): string {
  if (block.kind === 'game') return `Opens ${gameOf(block, guests)?.title ?? 'an unknown game'}`;
  if (block.kind !== 'drill' && block.kind !== 'turns') return '';
  const steps = stepsOf(block, 0).filter(({ seconds }) => seconds > 0);
  const round = steps.map(({ title, seconds }) => `${title} ${onClock(seconds)}`.trim()).join(', ');
  const rounds = roundsOf(block, heads);
  const count = countOf(rounds, block.kind === 'turns' ? 'turn' : 'round');
  const parts = [
    groupWord(block.groupSize),
    rounds > 1 ? `${count} of ${round}` : steps.length > 1 && round,
    block.kind === 'drill' && rounds > 1 && block.roundPercent < 100 && `each ${block.roundPercent}% of the last`,
  ];
  return parts.filter(Boolean).join(' · ');
}

/** What Catch up may do to a block. */
export function giveWord(block: Block): string {
  if (!('give' in block)) return '';
  if (giveOf(block) !== 'shrink') return block.give === 'keep' ? 'Never cut short' : 'If late, may be dropped';
  const least = leastFlexOf(block);
  return block.kind === 'turns' ? `If late, ${onClock(least)} of feedback` : `If late, may shrink to ${spoken(least)}`;
}
