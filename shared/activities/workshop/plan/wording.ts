import type { Guest } from '../../../engine/activity';
import { formatDuration, type Hours, inHours, lengthText, SECOND, type TimeOfDay } from '../../../util/time';
import { msg, t } from '../../../words/words';
import { giveOf, leastFlexOf, roundsOf, stepsOf } from '../timing/lengths';
import { guestFor } from './blocks';
import { type Block, eveningOf, type Plan } from './plan';

export const onClock = (seconds: number): string => formatDuration(seconds * SECOND);

/** For beside a countdown, which a time with no “pm” would look like. */
export const backAtText = (time: TimeOfDay, hours: Hours | undefined): string =>
  hours === 12
    ? t('Back at {time}', { time: inHours(time, hours) })
    : t('Back at {time} by the clock', { time: inHours(time, hours) });

const GROUPS = [
  msg('Everyone'),
  msg('Solo'),
  msg('Pairs'),
  msg('Trios'),
  msg('Fours|groups of four'),
  msg('Fives|groups of five'),
  msg('Sixes|groups of six'),
];
export const groupWord = (size: number): string => t(GROUPS[size] ?? msg('Groups of {size}'), { size });

/** How a block runs, in a line: "Pairs · 3 × (A leads 1:30, B leads 1:30, Change partners 0:30)". */
export function shapeOf(block: Block, heads: number, guests: readonly Guest[]): string {
  if (block.kind === 'game') {
    const game = guestFor(block, guests);
    return game ? t('Opens {game}', { game: t(game.title) }) : t('Opens an unknown game');
  }
  if (block.kind !== 'drill' && block.kind !== 'turns') return '';
  const steps = stepsOf(block, 0).filter(({ seconds }) => seconds > 0);
  const round = steps.map(({ title, seconds }) => `${title} ${onClock(seconds)}`.trim()).join(', ');
  const rounds = roundsOf(block, heads);
  const values = { count: rounds, steps: round };
  const repeated =
    block.kind === 'turns'
      ? msg('{count, plural, one {# turn} other {# turns}} of {steps}')
      : msg('{count, plural, one {# round} other {# rounds}} of {steps}');
  const parts = [
    groupWord(block.groupSize),
    rounds > 1 ? t(repeated, values) : steps.length > 1 && round,
    block.kind === 'drill' &&
      rounds > 1 &&
      block.roundPercent < 100 &&
      t('each {percent}% of the last|each round’s length', { percent: block.roundPercent }),
  ];
  return parts.filter(Boolean).join(' · ');
}

/** What Catch up may do to a block. */
export function giveWord(block: Block): string {
  if (!('give' in block)) return '';
  if (giveOf(block) !== 'shrink') return block.give === 'keep' ? t('Never cut short') : t('If late, may be dropped');
  const least = leastFlexOf(block);
  return block.kind === 'turns'
    ? t('If late, {length} of feedback', { length: onClock(least) })
    : t('If late, may shrink to {length}', { length: lengthText(least) });
}

export const endLabel = (plan: Plan): string =>
  t('{evening, select, workshop {End the workshop} rehearsal {End the rehearsal} other {End the show}}', {
    evening: eveningOf(plan),
  });
