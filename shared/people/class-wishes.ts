import { dequal } from 'dequal';
import * as z from 'zod';
import { idSchema, type PlayerId } from './roster';
import type { Pair } from './wishes';

const pairsSchema = z.array(z.tuple([idSchema, idSchema])).default([]);

/** Who a block is for. With `only` empty it is for anyone, and with no `count` for all of them. */
export const shareSchema = z.object({ only: z.array(idSchema), count: z.int().min(1).nullable() });

/** What a class asks for, week after week. It is private to the leader. */
export const classWishesSchema = z.object({
  apart: pairsSchema,
  together: pairsSchema,
  sittingOut: z.array(idSchema).default([]),
  /** Kept here and not in the plan, which other classes use too. */
  blocks: z
    .array(z.object({ plan: idSchema.nullable(), block: idSchema, title: z.string(), share: shareSchema }))
    .default([]),
});

export type Share = z.infer<typeof shareSchema>;
export type ClassWishes = z.infer<typeof classWishesSchema>;
export type Bond = 'apart' | 'together';
type Bonds = Pick<ClassWishes, Bond>;
export type BlockName = Omit<ClassWishes['blocks'][number], 'share'>;

export const NO_CLASS_WISHES: ClassWishes = { apart: [], together: [], sittingOut: [], blocks: [] };
export const EVERYONE: Share = { only: [], count: null };
export const isForEveryone = ({ only, count }: Share): boolean => only.length === 0 && count === null;

const isSamePair = (one: Pair, other: Pair): boolean => one.every((id) => other.includes(id));

/** Making one bond between two people ends the other. */
export function withBond(bonds: Bonds, bond: Bond, pair: Pair, isMade: boolean): Bonds {
  const changed = (kind: Bond): Pair[] => {
    const others = bonds[kind].filter((other) => !isSamePair(pair, other));
    if (kind === bond) return isMade ? [...others, pair] : others;
    return isMade ? others : bonds[kind];
  };
  return { apart: changed('apart'), together: changed('together') };
}

export function withSittingOut(sittingOut: readonly PlayerId[], player: PlayerId, isSittingOut: boolean): PlayerId[] {
  const others = sittingOut.filter((id) => id !== player);
  return isSittingOut ? [...others, player] : others;
}

/** A block is still itself when it is renamed, or when its plan is copied. */
const isSameBlock = (one: BlockName, other: BlockName): boolean =>
  one.block === other.block && (one.title === other.title || (one.plan !== null && one.plan === other.plan));

export const shareGivenTo = (blocks: ClassWishes['blocks'], name: BlockName): Share =>
  blocks.find((one) => isSameBlock(one, name))?.share ?? EVERYONE;

export function withShare(blocks: ClassWishes['blocks'], name: BlockName, share: Share): ClassWishes['blocks'] {
  const others = blocks.filter((one) => !isSameBlock(one, name));
  return isForEveryone(share) ? others : [...others, { ...name, share }];
}

/** Only what a run has changed is carried, so that reopening an old one does not bring back its wishes. */
export function withChanges(kept: ClassWishes, before: ClassWishes, after: ClassWishes): ClassWishes {
  function carried<Item>(of: (wishes: ClassWishes) => Item[], isSame: (one: Item, other: Item) => boolean): Item[] {
    const onlyIn = (one: ClassWishes, other: ClassWishes): Item[] =>
      of(one).filter((item) => !of(other).some((each) => dequal(item, each)));
    const added = onlyIn(after, before);
    const changed = [...added, ...onlyIn(before, after)];
    return [...of(kept).filter((item) => !changed.some((each) => isSame(item, each))), ...added];
  }
  return {
    apart: carried(({ apart }) => apart, isSamePair),
    together: carried(({ together }) => together, isSamePair),
    sittingOut: carried(({ sittingOut }) => sittingOut, Object.is),
    blocks: carried(({ blocks }) => blocks, isSameBlock),
  };
}
