import type { StoredSetup } from '../../../../shared/activities/workshop/setup';
import { ONLY, setupKind } from '../../../../shared/documents/library';
import { readDocument, saveDocument } from '../../../operator/kit/library';

const SHELF = { kind: setupKind('workshop') };

/** The set-up that the next workshop will start from. */
export const rememberedSetup = (): Partial<StoredSetup> => readDocument<StoredSetup>(SHELF, ONLY) ?? {};

export const remember = (changes: Partial<StoredSetup>): void =>
  saveDocument(SHELF, ONLY, { ...rememberedSetup(), ...changes });
