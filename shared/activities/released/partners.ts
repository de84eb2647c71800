import type { Dice } from '../../engine/random';
import type { PlayerId } from '../../people/roster';
import { sortBy, sum } from '../../util/lists';
import { type Context, type OpenItem, stepAt, takingPart, turnsOf } from '../workshop/context';
import type { Group } from '../workshop/groups/groups';
import type { Block, TurnsBlock } from '../workshop/plan/plan';
import { makeGroups, mendGroups, partsAnyone } from './groups';

/** Fewest turns today go first, and earlier weeks break the ties. */
function fairOrder(context: Context, groups: Group[]): Group[] {
  const earlier = (id: PlayerId): number => context.roster.find((one) => one.id === id)?.history?.turns ?? 0;
  return sortBy(groups, (group) => {
    const turns = group.map((id) => turnsOf(context, id));
    return [Math.min(...turns), sum(turns) / group.length, Math.min(...group.map(earlier))];
  });
}

/** With no names, a turn is an empty group. */
export function drawGroups(context: Context, block: Block, dice: Dice): Group[] {
  const people = takingPart(context);
  if (block.kind === 'drill' && block.groupSize > 1) return makeGroups(people, block.groupSize, context, dice);
  if (block.kind !== 'turns') return [];
  if (people.length === 0) return Array.from({ length: block.turns }, () => []);
  return fairOrder(context, makeGroups(people, block.groupSize, context, dice));
}

/** Someone left to play alone is joined by those who have had the fewest turns. */
function withCompany(context: Context, group: Group, size: number): Group {
  if (group.length > 1) return group;
  const others = takingPart(context).flatMap((id) => (group.includes(id) ? [] : [[id]]));
  const company = [...group];
  for (const other of fairOrder(context, others).flat()) {
    if (company.length < size && !partsAnyone([...company, other], context.apart)) company.push(other);
  }
  return company;
}

function mendTurns(context: Context, { progress }: OpenItem, block: TurnsBlock, dice: Dice): Group[] {
  const begun = progress.groups.slice(0, (progress.place?.round ?? -1) + 1);
  if (begun.length === 0 && (takingPart(context).length === 0 || progress.groups.flat().length === 0)) {
    return drawGroups(context, block, dice);
  }
  // Turns that began with no names go on without them.
  if (progress.groups.flat().length === 0) return progress.groups;
  const waiting = takingPart(context).filter((id) => !begun.flat().includes(id));
  const queue = mendGroups(progress.groups.slice(begun.length), waiting, block.groupSize, context, dice);
  return [...begun, ...queue.map((group) => withCompany(context, group, block.groupSize))];
}

/** The open block's groups, fitted to who is taking part. Newcomers wait for the next round unless it `isNewRound`. */
export function mended(context: Context, item: OpenItem, isNewRound: boolean, dice: Dice): Group[] {
  const { block, progress } = item;
  if (block.kind === 'turns') return mendTurns(context, item, block, dice);
  if (block.kind !== 'drill' || block.groupSize < 2) return [];
  const mayJoin = isNewRound || !progress.place || stepAt(block, progress.place)?.role === 'change';
  const people = takingPart(context).filter((id) => mayJoin || progress.groups.flat().includes(id));
  return mendGroups(progress.groups, people, block.groupSize, context, dice);
}
