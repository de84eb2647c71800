import { t } from '../../../words/words';
import { groupCount } from '../groups/groups';
import { drillBlock, mayShrink, STEP_TITLES, together } from '../plan/blocks';
import { BOUNDS } from '../plan/bounds';
import type { Block, DrillBlock, TurnsBlock } from '../plan/plan';
import { fitted } from '../timing/fitting';
import { roundsOf, secondsOf, stepsOf, totalOf } from '../timing/lengths';

/** In whole minutes: how long a drill can be made and still be worth teaching. */
export interface Span {
  least: number;
  usual: number;
  most: number;
}

/** In seconds. A scene needs a minute, and then a word of feedback and a changeover. */
const LEAST = { play: 60, notes: 15, change: 15 };
const leastPlay = ({ playSeconds }: TurnsBlock): number =>
  Math.min(playSeconds, Math.max(LEAST.play, tidy((playSeconds * 2) / 3)));
const tidy = (seconds: number): number => Math.floor(seconds / 5) * 5;

const GOES_FOR_ONE_GROUP = 3;

/** A class that would have only one turn plays it several times over. */
function shapedFor(block: Block, heads: number): Block {
  if (block.kind !== 'turns' || roundsOf(block, heads) > 1) return block;
  const { kind: _, turns: __, playSeconds, notesSeconds, changeSeconds: ___, ...shared } = block;
  const steps = [together(playSeconds), together(Math.max(LEAST.notes, notesSeconds), t(STEP_TITLES.feedback))];
  return mayShrink(drillBlock({ ...shared, steps, rounds: GOES_FOR_ONE_GROUP }));
}

export function spanOf(written: Block, heads: number): Span {
  const block = shapedFor(written, heads);
  const usual = Math.max(1, Math.ceil(secondsOf(block, heads) / 60));
  if (block.kind === 'turns') {
    const turn = leastPlay(block) + LEAST.notes + LEAST.change;
    const least = Math.min(usual, Math.ceil((block.explainSeconds + roundsOf(block, heads) * turn) / 60));
    return { least, usual, most: Math.ceil(usual * 1.25) };
  }
  // The lengths of shrinking rounds are the drill itself.
  if (block.kind === 'drill' && block.roundPercent < 100) return { least: usual, usual, most: usual };
  return { least: Math.ceil(usual * 0.7), usual, most: Math.min(usual + 4, Math.ceil(usual * 1.45)) };
}

/** A class that makes only one group has no partners to change. */
function forOneGroup(block: DrillBlock, heads: number): DrillBlock {
  const steps = block.steps.map((step) =>
    step.role === 'change' ? together(step.seconds, t(STEP_TITLES.talk)) : step,
  );
  return { ...block, steps, groupSize: Math.min(block.groupSize, heads) };
}

/** Feedback and changeovers give way before the scenes do. Explaining takes up the odd seconds. */
function turnsLasting(block: TurnsBlock, seconds: number, heads: number): Block {
  const turns = roundsOf(block, heads);
  const each = tidy((seconds - block.explainSeconds) / turns);
  const scale = each / totalOf(stepsOf(block, 0));
  const playSeconds = Math.max(leastPlay(block), tidy(block.playSeconds * Math.max(scale, Math.sqrt(scale))));
  const play = Math.min(playSeconds, each - LEAST.notes - LEAST.change);
  if (play < leastPlay(block)) return fitted({ ...block, turns }, seconds, heads);
  const changeSeconds = Math.min(block.changeSeconds, Math.max(LEAST.change, tidy((each - play) / 3)));
  const notesSeconds = each - play - changeSeconds;
  const minimumSeconds = Math.min(block.minimumSeconds, notesSeconds);
  const explainSeconds = seconds - each * turns;
  return { ...block, turns, explainSeconds, playSeconds: play, notesSeconds, changeSeconds, minimumSeconds };
}

/** The block at just this length for this many people. A drill in groups gains rounds before its steps grow. */
export function lasting(written: Block, seconds: number, heads: number): Block {
  const block = shapedFor(written, heads);
  if (block.kind === 'turns') return turnsLasting(block, seconds, heads);
  if (block.kind !== 'drill') return fitted(block, seconds, heads);
  const isInGroups = block.groupSize > 1;
  const fitting = Math.round((seconds - block.explainSeconds) / totalOf(stepsOf(block, 0)));
  const gainsRounds = isInGroups && block.rounds > 1 && block.roundPercent === 100;
  const rounds = gainsRounds ? Math.min(BOUNDS.rounds, Math.max(1, fitting)) : block.rounds;
  const sized = fitted({ ...block, rounds }, seconds, heads) as DrillBlock;
  const whole = sized.give === 'shrink' ? mayShrink(sized) : sized;
  return isInGroups && groupCount(heads, block.groupSize) < 2 ? forOneGroup(whole, heads) : whole;
}
