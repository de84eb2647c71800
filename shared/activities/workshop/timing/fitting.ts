import { together, usualMinimum } from '../plan/blocks';
import type { Block, DrillBlock, TurnsBlock } from '../plan/plan';
import { hasRounds, isTimed, resized, roundsOf, secondsOf } from './lengths';

/** Rounds are dropped before steps are squeezed. Explaining takes up the odd seconds. */
function drillFitted(block: DrillBlock, seconds: number): DrillBlock {
  const share = (seconds - block.explainSeconds) / (secondsOf(block, 0) - block.explainSeconds);
  const canDropRounds = block.roundPercent === 100 && share < 1;
  const rounds = canDropRounds ? Math.max(1, Math.round(block.rounds * share)) : block.rounds;
  const near = resized({ ...block, rounds }, seconds) as DrillBlock;
  const explainSeconds = near.explainSeconds + seconds - secondsOf(near, 0);
  if (explainSeconds >= 0 && share > 0) return { ...near, explainSeconds };
  return { ...block, explainSeconds: 0, rounds: 1, steps: [together(seconds)] };
}

function turnsFitted(block: TurnsBlock, seconds: number, heads: number): TurnsBlock {
  const turns = roundsOf(block, heads);
  const each = Math.max(1, Math.floor((seconds - Math.min(block.explainSeconds, seconds / 5)) / turns));
  const scale = each / (block.playSeconds + block.notesSeconds + block.changeSeconds);
  const scaled = (part: number): number => Math.floor((part * scale) / 5) * 5;
  const [notesSeconds, changeSeconds] = [
    scaled(block.notesSeconds),
    Math.min(block.changeSeconds, scaled(block.changeSeconds)),
  ];
  const playSeconds = each - notesSeconds - changeSeconds;
  const explainSeconds = Math.max(0, seconds - each * turns);
  return {
    ...block,
    explainSeconds,
    playSeconds,
    notesSeconds,
    changeSeconds,
    minimumSeconds: Math.min(block.minimumSeconds, notesSeconds),
  };
}

/** A block of the library, made to last just as long as a list says, with `heads` people. */
export function fitted(block: Block, seconds: number, heads: number): Block {
  const before = secondsOf(block, heads);
  if (!isTimed(block) || seconds === before) return block;
  if (block.kind === 'turns') return turnsFitted(block, seconds, heads);
  const scaled = Math.round((Math.min(block.minimumSeconds, before) * seconds) / before);
  const minimumSeconds = block.minimumSeconds === usualMinimum(before) ? usualMinimum(seconds) : scaled;
  return { ...(hasRounds(block) ? drillFitted(block, seconds) : { ...block, seconds }), minimumSeconds };
}
