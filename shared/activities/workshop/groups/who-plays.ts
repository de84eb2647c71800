import type { Dice } from '../../../engine/random';
import {
  type BlockName,
  type ClassWishes,
  isForEveryone,
  type Share,
  shareGivenTo,
} from '../../../people/class-wishes';
import { fairCast } from '../../../people/fair-casting';
import type { PlayerId } from '../../../people/roster';
import type { Wishes } from '../../../people/wishes';
import { Latest } from '../../../util/remember';
import {
  type Choices,
  type Context,
  type Item,
  itemsLeft,
  type OpenItem,
  takingPart,
  turnsOf,
  withProgress,
} from '../context';
import type { Block, Plan } from '../plan/plan';
import { englishTitleOf } from '../plan/retelling';
import { hasGroups, hasRounds, roundsOf } from '../timing/lengths';

// A block may be for only some of the class, or for a few of them who are picked fairly when it opens.

export const hasPlayers = (block: Block): boolean => hasRounds(block) || block.kind === 'game';

export const blockName = (block: Block, plan: string | null): BlockName => ({
  plan,
  block: block.id,
  title: englishTitleOf(block) || (block.kind === 'game' ? block.game : block.kind),
});

/** When none of those named is here, the block is for anyone. */
function poolOf({ only }: Share, here: PlayerId[]): PlayerId[] {
  const named = here.filter((id) => only.includes(id));
  return named.length > 0 ? named : here;
}

const headsFor = (share: Share, here: PlayerId[]): number =>
  Math.min(poolOf(share, here).length, share.count ?? Infinity);

/** How many of those who are `here` play each block of a plan. */
export function headsByBlock(
  planId: string | null,
  here: PlayerId[],
  { sittingOut, blocks }: ClassWishes,
): (block: Block) => number {
  const playing = here.filter((id) => !sittingOut.includes(id));
  return (block) => headsFor(shareGivenTo(blocks, blockName(block, planId)), playing);
}

/** The plan with each block's number of turns settled, to be laid out as if there were no names. */
export function withTurnsFor(plan: Plan, headsIn: (block: Block) => number): Plan {
  const settled = (block: Block): Block =>
    block.kind === 'turns' ? { ...block, turns: roundsOf(block, headsIn(block)) } : block;
  return { ...plan, blocks: plan.blocks.map(settled) };
}

export function givenTo<Given extends Item>(item: Given, share: Share, context: Context): Given {
  if (isForEveryone(share) || !hasPlayers(item.block)) return { ...item, share: undefined, heads: undefined };
  return { ...item, share, heads: headsFor(share, takingPart(context)) };
}

const latestUnbegun = new Latest<Item[]>();

/** The blocks whose players can still be chosen. A game begins as it opens. */
export const unbegun = (context: Context): readonly Item[] =>
  latestUnbegun.of([context], () =>
    itemsLeft(context).filter(
      ({ block, progress, out }) => !out && hasPlayers(block) && (!progress || (hasRounds(block) && !progress.place)),
    ),
  );

export const recounted = (context: Context): Item[] =>
  context.ahead.map((item) => (item.share ? givenTo(item, item.share, context) : item));

export function withClassWishes(before: Context, { apart, together, sittingOut, blocks }: ClassWishes): Context {
  const context = { ...before, apart: [...before.apart, ...apart], together, sittingOut };
  const given = (item: Item): Item =>
    givenTo(item, shareGivenTo(blocks, blockName(item.planned, context.planId)), context);
  return context.isQuickTimer ? context : { ...context, ahead: context.ahead.map(given) };
}

/** Those who take part in an open block. */
export function playersOf(context: Context, item: OpenItem | null): PlayerId[] {
  return takingPart(context).filter((id) => item?.progress.players?.includes(id) ?? true);
}

/** Fewest turns today go first. Being picked for a drill counts as one. */
export function choosePlayers(
  context: Context,
  { block, share, progress }: OpenItem,
  dice: Dice,
  turnsInGames: Wishes['turns'] = {},
): PlayerId[] {
  const here = takingPart(context);
  const pool = share ? poolOf(share, here) : here;
  const count = share?.count;
  if (!count) return pool;
  const picks = context.past.flatMap((item) =>
    item.block.kind === 'drill' && item.share?.count ? (item.progress?.players ?? []) : [],
  );
  const turnsFor = (id: PlayerId): number =>
    turnsOf(context, id) + (turnsInGames[id] ?? 0) + picks.filter((one) => one === id).length;
  // The pick keeps people apart only when all play at once. Otherwise the groups, or the game, do it.
  const areAllOnAtOnce = block.kind !== 'game' && (!hasGroups(block) || count <= block.groupSize);
  return fairCast(dice, {
    players: context.roster.filter(({ id }) => pool.includes(id)),
    past: [],
    last: [],
    kept: progress.players?.filter((id) => here.includes(id)) ?? [],
    size: { wanted: count, fewest: count, most: count },
    wishes: {
      apart: areAllOnAtOnce ? context.apart : [],
      together: context.together ?? [],
      turns: Object.fromEntries(pool.map((id) => [id, turnsFor(id)])),
    },
  });
}

/** Settles who plays a block that is not for everyone. In a drill without groups they are shown as one. */
export function withPlayers(
  context: Context,
  item: OpenItem,
  choose: Choices,
  turnsInGames?: Wishes['turns'],
): OpenItem {
  if (!item.share) return item;
  const players = choose.players(context, item, turnsInGames);
  const isOneGroup = item.block.kind === 'drill' && !hasGroups(item.block) && players.length > 0;
  return withProgress(item, { players, ...(isOneGroup && { groups: [players] }) });
}
