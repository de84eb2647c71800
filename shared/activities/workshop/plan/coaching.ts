import { t } from '../../../words/words';
import { hasRounds } from '../timing/lengths';
import type { Block, DrillBlock } from './plan';

/** Only the fields that the block has. */
export function coachingOf(block: Block): Pick<DrillBlock, 'variation' | 'question'> {
  if (!hasRounds(block)) return {};
  const { variation, question } = block;
  return { ...(variation !== undefined && { variation }), ...(question !== undefined && { question }) };
}

export function coachingLines(block: Block): string[] {
  const { variation, question } = coachingOf(block);
  return [
    variation?.trim() && t('Variation: {variation}', { variation }),
    question?.trim() && t('Ask afterwards: {question}', { question }),
  ].flatMap((line) => line || []);
}

/** All that a block says to the leader alone, a line to each part. */
export const leaderNotes = (block: Block): string => [block.notes, ...coachingLines(block)].filter(Boolean).join('\n');

/** With what another version of the block says to the leader in place of its own, or with nothing. */
export function withLeaderNotesOf(block: Block, other: Block | undefined): Block {
  const notes = other?.notes ?? '';
  if (!hasRounds(block)) return { ...block, notes };
  const { variation: _, question: __, ...rest } = block;
  return { ...rest, notes, ...(other && coachingOf(other)) };
}
