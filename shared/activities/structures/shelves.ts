import { HOLDS_IDS } from '../../documents/format';
import type { Shelf } from '../../library/shelf';
import { READY_STRUCTURES } from './content';
import { type Structure, structureSchema } from './structure';

export const structureShelf: Shelf<Structure> = {
  kind: 'structure',
  noun: 'structure',
  schema: structureSchema,
  migrations: [HOLDS_IDS],
  ready: READY_STRUCTURES.map(({ id, ...data }) => ({ id, data })),
  idField: 'structureId',
  copyField: 'structure',
};
