import type { Guest } from '../../../engine/activity';
import type { ListedGame } from '../../../evening/guests';
import type { Filed } from '../../../library/shelf';
import { type Message, msg, t } from '../../../words/words';
import { hasRounds, isTimed, secondsOf } from '../timing/lengths';
import { BOUNDS } from './bounds';
import { coachingOf } from './coaching';
import type { Block, Drill, DrillBlock, DrillStep, GameBlock, Kind, TimedBlock, TurnsBlock } from './plan';

export const KINDS: Record<Kind, Message> = {
  drill: msg('Drill'),
  turns: msg('Turns'),
  talk: msg('Talk|a block in which the leader speaks'),
  break: msg('Break|an interval'),
  game: msg('Game'),
  heading: msg('Heading'),
  note: msg('Note|a line in a plan'),
};

export const guestFor = <One extends Guest>(block: Block, guests: readonly One[]): One | undefined =>
  guests.find(({ id }) => block.kind === 'game' && id === block.game);

/** A plain timer is known by its title, which is therefore stored in English. */
export const TIMER = { id: 'timer', title: msg('Timer') };

export function titleOf(block: Block, guests: readonly Guest[]): string {
  if (block.id === TIMER.id && block.title === TIMER.title) return t(TIMER.title);
  return block.title.trim() || t(guestFor(block, guests)?.title ?? KINDS[block.kind]);
}

/** A plan may come from a version that has other games. */
export function unknownGameIn(blocks: readonly Block[], guests: readonly Guest[]): string | null {
  const block = blocks.find((one) => one.kind === 'game' && !guestFor(one, guests));
  if (block?.kind !== 'game') return null;
  return t('There is no game called “{game}” here. Choose another for the block “{title}”.', {
    game: block.game,
    title: titleOf(block, guests),
  });
}

export const STEP_TITLES = {
  play: msg('Play|a step in which people improvise'),
  feedback: msg('Feedback'),
  talk: msg('Talk it over'),
  first: msg('A leads|A and B are partners'),
  second: msg('B leads|A and B are partners'),
  change: msg('Change partners'),
};

export const together = (seconds: number, title = t(STEP_TITLES.play)): DrillStep => ({ title, seconds, role: 'all' });

/** A leads, B leads, and then new partners. */
export const inTurn = (seconds: number): DrillStep[] => [
  { title: t(STEP_TITLES.first), seconds, role: 'lead' },
  { title: t(STEP_TITLES.second), seconds, role: 'lead' },
  changePartners(),
];

export const changePartners = (title = t(STEP_TITLES.change)): DrillStep => ({ title, seconds: 30, role: 'change' });

const blank = { id: 'block', title: '', words: '', notes: '' };
const kept = { ...blank, give: 'keep', minimumSeconds: 0, runsOn: false } as const;

export function drillBlock(fields: Partial<DrillBlock>): DrillBlock {
  const shape = { explainSeconds: 0, groupSize: 0, steps: [together(300)], rounds: 1, roundPercent: 100 };
  return { kind: 'drill', ...kept, ...shape, ...fields };
}

export function turnsBlock(fields: Partial<TurnsBlock>): TurnsBlock {
  const shape = { explainSeconds: 0, groupSize: 2, turns: 7, playSeconds: 120, notesSeconds: 90, changeSeconds: 30 };
  return { kind: 'turns', ...kept, ...shape, give: 'shrink', minimumSeconds: 30, ...fields };
}

/** By default, a block may lose up to a third. */
export const usualMinimum = (seconds: number): number => Math.min(seconds, Math.ceil((seconds * 2) / 3 / 30) * 30);

export function mayShrink<Timed extends TimedBlock>(block: Timed): Timed {
  return { ...block, give: 'shrink', minimumSeconds: usualMinimum(secondsOf(block, 0)) };
}

/** A minimum that nobody chose follows the block's length. One that was chosen stays. */
export function withMinimumInStep(before: Block, after: Block): Block {
  if (!isTimed(before) || !isTimed(after) || before.kind === 'turns') return after;
  const isUsual = [before, after].every(({ minimumSeconds }) => minimumSeconds === usualMinimum(secondsOf(before, 0)));
  return isUsual ? { ...after, minimumSeconds: usualMinimum(secondsOf(after, 0)) } : after;
}

/** Fixed times belong to one place in one plan, so a copy has none. */
export function unfixed(block: Block): Block {
  const { startsAt: _start, endsAt: _end, ...rest } = block as TimedBlock;
  return rest;
}

export const usualSecondsOf = (guest: Guest | undefined): number | undefined =>
  guest?.usual && Math.min(BOUNDS.seconds, guest.usual.minutes * 60);

export function newBlock(kind: Kind, length?: number, [first]: readonly Guest[] = []): Block {
  const seconds = length ?? (kind === 'game' ? usualSecondsOf(first) : undefined) ?? 300;
  switch (kind) {
    case 'drill':
      return mayShrink(drillBlock({ steps: [together(seconds)] }));
    case 'turns':
      return turnsBlock({});
    case 'talk':
      return mayShrink({ kind, ...kept, seconds });
    case 'break':
      return { kind, ...kept, seconds };
    case 'game':
      return { kind, ...kept, seconds, game: first?.id ?? 'none' };
    default:
      return { kind, ...blank };
  }
}

/** A drill of the library, for a plan or for tonight. */
export const blockOf = ({ id, data }: Filed<Drill>): Block => ({ ...data.block, drillId: id });

export function blockFor({ activity, title, about, minutes, setup }: Omit<ListedGame, 'id' | 'focus'>): GameBlock {
  const seconds = Math.min(BOUNDS.seconds, minutes * 60);
  return { kind: 'game', ...kept, title, words: about, seconds, game: activity, setup };
}

export function withTimesOf<Made extends Block>(block: Block, made: Made): Made {
  const { startsAt } = block;
  const endsAt = isTimed(block) && isTimed(made) && block.endsAt;
  return { ...made, ...(startsAt && { startsAt }), ...(endsAt && { endsAt }) };
}

/** The same words and, where it can be, the same length. */
export function asKind(block: Block, kind: Kind, heads: number, guests: readonly Guest[]): Block {
  const { id, title, words, notes, effects } = block;
  const seconds = isTimed(block) ? Math.min(BOUNDS.seconds, secondsOf(block, heads)) : undefined;
  const made = newBlock(kind, seconds, guests);
  const showsClock = isTimed(block) && isTimed(made) && block.showsClock;
  const changed = withTimesOf(block, {
    ...made,
    id,
    title,
    words,
    notes,
    ...(effects && { effects }),
    ...(showsClock && { showsClock }),
  });
  return hasRounds(block) && hasRounds(changed) ? { ...changed, ...coachingOf(block) } : changed;
}

/** Gives each block an id of its own. */
export function numbered(blocks: readonly Block[]): Block[] {
  return blocks.map((block, index) => ({ ...block, id: `b${index + 1}` }));
}
