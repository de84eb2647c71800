import type { Dice } from '../../../engine/random';
import type { PlayerId } from '../../../people/roster';
import { partiesOf, partsAnyone, type Wishes } from '../../../people/wishes';
import { sortBy, sum } from '../../../util/lists';
import { type Context, type OpenItem, stepAt, turnsOf } from '../context';
import type { DrillBlock, TurnsBlock } from '../plan/plan';
import { type Group, makeGroups, mendGroups } from './groups';
import { playersOf } from './who-plays';

/** Fewest turns today go first, and earlier weeks break the ties. */
function byFewestTurns(context: Context, groups: Group[], turnsInGames: Wishes['turns'] = {}): Group[] {
  const histories = new Map(context.roster.map(({ id, history }) => [id, history]));
  const earlier = (id: PlayerId): number => histories.get(id)?.turns ?? 0;
  return sortBy(groups, (group) => {
    const turns = group.map((id) => turnsOf(context, id) + (turnsInGames[id] ?? 0) + (histories.get(id)?.today ?? 0));
    return [Math.min(...turns), sum(turns) / group.length, Math.min(...group.map(earlier))];
  });
}

/** With no names, a turn is an empty group. */
export function drawGroups(
  context: Context,
  block: DrillBlock | TurnsBlock,
  dice: Dice,
  turnsInGames?: Wishes['turns'],
): Group[] {
  const people = playersOf(context, context.current);
  if (block.kind === 'drill') return makeGroups(people, block.groupSize, context, dice);
  if (people.length === 0) return Array.from({ length: block.turns }, () => []);
  return byFewestTurns(context, makeGroups(people, block.groupSize, context, dice), turnsInGames);
}

/** Someone left to play alone is joined by their own partners, or by those who have had the fewest turns. */
function withCompany(context: Context, people: PlayerId[], group: Group, size: number): Group {
  const [alone, second] = group;
  if (alone === undefined || second !== undefined) return group;
  const { apart, together = [] } = context;
  const parties = partiesOf(people, { apart, together });
  const company = [...(parties.find((party) => party.includes(alone)) ?? group)];
  for (const party of byFewestTurns(
    context,
    parties.filter((one) => !one.includes(alone)),
  )) {
    if (company.length + party.length <= size && !partsAnyone([...company, ...party], apart)) company.push(...party);
  }
  return company;
}

function mendTurns(context: Context, item: OpenItem, block: TurnsBlock, dice: Dice): Group[] {
  const { progress } = item;
  const people = playersOf(context, item);
  const begun = progress.groups.slice(0, (progress.place?.round ?? -1) + 1);
  if (begun.length === 0 && (people.length === 0 || progress.groups.flat().length === 0)) {
    return drawGroups({ ...context, current: item }, block, dice);
  }
  // Turns that began with no names go on without them.
  if (progress.groups.flat().length === 0) return progress.groups;
  const waiting = people.filter((id) => !begun.flat().includes(id));
  const queue = mendGroups(progress.groups.slice(begun.length), waiting, block.groupSize, context, dice);
  return [...begun, ...queue.map((group) => withCompany(context, people, group, block.groupSize))];
}

/** The open block's groups, fitted to who is taking part. Newcomers wait for the next round unless it `isNewRound`. */
export function mended(context: Context, item: OpenItem, isNewRound: boolean, dice: Dice): Group[] {
  const { block, progress } = item;
  if (block.kind === 'turns') return mendTurns(context, item, block, dice);
  if (block.kind !== 'drill') return [];
  const mayJoin = isNewRound || !progress.place || stepAt(block, progress.place)?.role === 'change';
  const people = playersOf(context, item).filter((id) => mayJoin || progress.groups.flat().includes(id));
  return mendGroups(progress.groups, people, block.groupSize, context, dice);
}
