import type { Message } from '../../../words/words';
import { asKind, KINDS, withMinimumInStep } from './blocks';
import type { Block, Kind } from './plan';

/** To the user, a talk, a heading and a note are one kind, whose length may be left out. */
export type ShownKind = Exclude<Kind, 'heading' | 'note'>;

export const shownKind = (kind: Kind): ShownKind => (kind === 'heading' || kind === 'note' ? 'talk' : kind);

const { heading: _heading, note: _note, ...shown } = KINDS;
export const SHOWN_KINDS: Record<ShownKind, Message> = shown;

/**
 * A talk of this length, or with none a heading. `earlier` is what the block was before it last gained or lost
 * its length, so that emptying the field on the way to another length loses no setting, and a note stays a note.
 */
export function withTalkLength(block: Block, seconds: number, earlier?: Block): Block {
  if (block.kind === 'talk' && seconds > 0) return withMinimumInStep(block, { ...block, seconds });
  if (block.kind !== 'talk' && seconds === 0) return block;
  const fresh = asKind(block, seconds > 0 ? 'talk' : 'heading', 0, []);
  const { title, words, notes, effects, startsAt } = block;
  const other = earlier ? { ...earlier, title, words, notes, effects, startsAt } : fresh;
  // The CSV writes every field that is there, so none may be left undefined.
  const made = Object.fromEntries(Object.entries(other).filter(([, value]) => value !== undefined)) as Block;
  return made.kind === 'talk' ? withMinimumInStep(made, { ...made, seconds }) : made;
}
