import { READY_STRUCTURES } from '../../structures/content';
import { blockFor, blockOf, newBlock, numbered } from '../plan/blocks';
import type { Block, GameBlock, Plan } from '../plan/plan';
import { READY_DRILLS } from './drills';

export function drill(id: string): Block {
  const data = READY_DRILLS.find(({ block }) => block.id === id);
  if (!data) throw new Error(`There is no ready drill “${id}”.`);
  return blockOf({ id, data });
}

export function structure(structureId: string): GameBlock {
  const ready = READY_STRUCTURES.find(({ id }) => id === structureId);
  if (!ready) throw new Error(`There is no ready structure “${structureId}”.`);
  return blockFor({ ...ready, title: ready.name, activity: 'structures', setup: { structureId } });
}

export const CARDENIO = { ...newBlock('game', 45 * 60), game: 'cardenio', title: 'Cardenio' } as GameBlock;

export const optional = (block: Block): Block => ({ ...block, give: 'optional' }) as Block;

export const planNamed = (name: string, blocks: Block[]): Plan => ({
  name,
  startTime: null,
  finishTime: null,
  isFromReady: true,
  blocks: numbered(blocks.map((block) => (block.drillId ? block : { ...block, isFromReady: true }))),
});
