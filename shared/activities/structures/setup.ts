import * as z from 'zod';
import { chosenOn, findOn, NO_DOCUMENTS, type Shelved } from '../../library/shelf';
import { idSchema } from '../../people/roster';
import { showSchema } from '../../show/show';
import { promptDeckShelf } from '../../stagecraft/decks';
import { structureShelf } from './shelves';
import { type Structure, structureSchema } from './structure';

export const usualStructure = (): Shelved<Structure> => chosenOn(NO_DOCUMENTS, structureShelf, null);

export const setupSchema = z.object({
  show: showSchema.optional(),
  structure: structureSchema.default(() => usualStructure().data),
  structureId: idSchema.nullable().default(null),
});

export type Setup = z.infer<typeof setupSchema>;
export type StoredSetup = Omit<Setup, 'structure'>;

export function cardsIn({ decks }: Structure, id: string | null): string[] {
  const deck = decks.find((one) => one.id === id) ?? findOn(NO_DOCUMENTS, promptDeckShelf, id)?.data;
  return deck?.cards.filter((card) => card.trim()) ?? [];
}
