import { createHash } from 'node:crypto';
import { type Documents, findOn, type Shelf } from '../../shared/library/shelf';

/** The same for the same parts on every computer, so that doing a thing twice makes nothing twice. */
export const idFrom = (...parts: unknown[]): string =>
  createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 32);

/** The id that is wanted, unless something that is ready, on the shelf or in its bin has it. */
export function freeId(documents: Documents, shelf: Shelf, wanted: string, data: unknown): string {
  let id = wanted;
  while (findOn(documents, shelf, id)) id = idFrom(id, data);
  return id;
}
