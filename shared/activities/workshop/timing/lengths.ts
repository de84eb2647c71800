import { sum } from '../../../util/lists';
import { t } from '../../../words/words';
import { groupCount } from '../groups/groups';
import { BOUNDS } from '../plan/bounds';
import type { Block, DrillBlock, DrillStep, TimedBlock, TurnsBlock } from '../plan/plan';

/** One timer within a block. */
export interface Step {
  title: string;
  seconds: number;
  role: DrillStep['role'] | 'play' | 'notes';
}

export const isTimed = (block: Block): block is TimedBlock => 'give' in block;
/** Drills and turns show their instructions first, and then run in rounds. */
export const hasRounds = (block: Block): block is DrillBlock | TurnsBlock => 'explainSeconds' in block;
export const hasGroups = (block: Block): block is DrillBlock | TurnsBlock =>
  block.kind === 'turns' || (block.kind === 'drill' && block.groupSize > 1);

/** `heads` is how many people take part, or zero with no names. */
export function roundsOf(block: Block, heads: number): number {
  if (block.kind === 'turns') return heads > 0 ? groupCount(heads, block.groupSize) : block.turns;
  return block.kind === 'drill' ? block.rounds : 1;
}

/** A step of no length keeps its place in the list, and is passed over when the block runs. */
export function stepsOf(block: Block, round: number): readonly Step[] {
  if (!isTimed(block)) return [];
  if (block.kind === 'turns') {
    return [
      { title: t('Play|a step in which people improvise'), seconds: block.playSeconds, role: 'play' },
      { title: t('Feedback'), seconds: block.notesSeconds, role: 'notes' },
      { title: t('Changeover'), seconds: block.changeSeconds, role: 'change' },
    ];
  }
  if (block.kind !== 'drill') return [{ title: '', seconds: block.seconds, role: 'all' }];
  if (round === 0 || block.roundPercent === 100) return block.steps;
  const inRound = (seconds: number): number => {
    // Rounded first, so that a product such as 62.99999… is not floored to 62.
    const exact = Number((seconds * (block.roundPercent / 100) ** round).toFixed(6));
    return Math.max(1, Math.floor(exact));
  };
  return block.steps.map((step) => (step.role === 'change' ? step : { ...step, seconds: inRound(step.seconds) }));
}

export const totalOf = (steps: readonly Step[]): number => steps.reduce((total, { seconds }) => total + seconds, 0);

/** The rounds from `first` up to, but not including, `end`. */
export function secondsOfRounds(block: Block, first: number, end: number): number {
  const length = Math.max(0, end - first);
  if (block.kind !== 'drill' || block.roundPercent === 100) return length * totalOf(stepsOf(block, first));
  return sum(Array.from({ length }, (_, index) => totalOf(stepsOf(block, first + index))));
}

export function secondsOf(block: Block, heads: number): number {
  return (hasRounds(block) ? block.explainSeconds : 0) + secondsOfRounds(block, 0, roundsOf(block, heads));
}

/** Rounds up to a length that is easy to say and to read on a clock. */
function tidy(seconds: number, shortest: number): number {
  const grain = seconds > 20 ? 5 : 1;
  return Math.max(shortest, Math.ceil(Number(seconds.toFixed(6)) / grain) * grain);
}

const SHORTEST_STEP = 5;

function withPlayScaled(block: DrillBlock, scale: number): DrillBlock {
  const scaled = ({ seconds }: DrillStep): number => {
    const wanted = tidy(seconds * scale, SHORTEST_STEP);
    return Math.min(wanted, scale <= 1 ? seconds : BOUNDS.seconds);
  };
  const steps = block.steps.map((step) => (step.role === 'change' ? step : { ...step, seconds: scaled(step) }));
  return { ...block, steps };
}

/** Every round and every step stays. Explaining and changing partners take as long as they did. */
function drillResized(block: DrillBlock, seconds: number): DrillBlock {
  const changing = block.rounds * totalOf(block.steps.filter(({ role }) => role === 'change'));
  const fixed = block.explainSeconds + changing;
  const playing = secondsOf(block, 0) - fixed;
  if (playing === 0) return block;
  // Shrinking rounds are floored one by one, which can leave the whole a little short.
  for (let spare = 0; spare <= playing; spare += 1 + spare) {
    const resized = withPlayScaled(block, (seconds + spare - fixed) / playing);
    if (secondsOf(resized, 0) >= seconds) return resized;
  }
  return block;
}

/** The length that Catch up can change: in turns that of the feedback, and otherwise the whole block's. */
export const flexOf = (block: Block): number => (block.kind === 'turns' ? block.notesSeconds : secondsOf(block, 0));

/** As near to `seconds` as tidy steps allow, and never below it. In turns, only the feedback changes. */
export function resized(block: Block, seconds: number): Block {
  if (!isTimed(block) || seconds === flexOf(block)) return block;
  if (block.kind === 'drill') return drillResized(block, seconds);
  // Only growth is limited, so that a cut in a stored run replays as it was.
  const bounded = seconds < flexOf(block) ? seconds : Math.min(BOUNDS.seconds, seconds);
  return block.kind === 'turns' ? { ...block, notesSeconds: bounded } : { ...block, seconds: Math.max(1, bounded) };
}

/** Nobody's turn is ever dropped, so turns that are marked optional shrink instead. */
export function giveOf(block: Block): TimedBlock['give'] {
  if (!isTimed(block)) return 'keep';
  return block.kind === 'turns' && block.give === 'optional' ? 'shrink' : block.give;
}

export function leastFlexOf(block: Block): number {
  const flex = flexOf(block);
  return isTimed(block) && giveOf(block) === 'shrink' ? Math.min(flex, block.minimumSeconds) : flex;
}

/** One timer can run until a time of day. Rounds cannot, so their fixed end is only an aim. */
export const runsUntilItsEnd = (block: Block): boolean => isTimed(block) && !hasRounds(block) && !!block.endsAt;

/** The least that an overrun leaves of a block with a fixed end. A break gives way even when marked Keep. */
export function leastBeforeItsEnd(block: Block): number {
  const give = giveOf(block);
  return give === 'optional' || (give === 'keep' && block.kind === 'break') ? 0 : leastFlexOf(block);
}
