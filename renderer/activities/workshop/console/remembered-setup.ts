import { type Setup, setupSchema } from '../../../../shared/activities/workshop/setup';
import { ONLY } from '../../../../shared/documents/library';
import { saveDocument, useShelf } from '../../../operator/kit/library';

const SHELF = { kind: 'workshop-setup' };

/** The set-up that the next workshop will start from. */
export function useRememberedSetup(): [Setup, (changes: Partial<Setup>) => void] {
  const setup = useShelf<Setup>(SHELF)[0]?.data ?? setupSchema.parse({});
  return [setup, (changes) => saveDocument(SHELF, ONLY, { ...setup, ...changes })];
}
