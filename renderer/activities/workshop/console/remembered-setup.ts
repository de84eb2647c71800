import { useEffect, useRef } from 'react';
import { withApart } from '../../../../shared/activities/workshop/groups';
import { type Setup, setupSchema } from '../../../../shared/activities/workshop/setup';
import { ONLY, setupKind } from '../../../../shared/documents/library';
import { saveDocument, useShelf } from '../../../operator/kit/library';

const SHELF = { kind: setupKind('workshop') };

/** The set-up that the next workshop will start from. */
export function useRememberedSetup(): [Setup, (changes: Partial<Setup>) => void] {
  const setup = useShelf<Setup>(SHELF)[0]?.data ?? setupSchema.parse({});
  return [setup, (changes) => saveDocument(SHELF, ONLY, { ...setup, ...changes })];
}

type Pairs = Setup['apart'];

const without = (pairs: Pairs, others: Pairs): Pairs =>
  others.reduce((left, pair) => withApart(left, pair, false), pairs);

/**
 * Carries each change in who is kept apart, by Undo too, to later workshops.
 * Only changes are carried, so that reopening an old run does not bring back its list.
 */
export function useRememberedApart(apart: Pairs): void {
  const [setup, remember] = useRememberedSetup();
  const seen = useRef(apart);
  useEffect(() => {
    const [added, removed] = [without(apart, seen.current), without(seen.current, apart)];
    seen.current = apart;
    const changed = [...added, ...removed];
    if (changed.length > 0) remember({ apart: [...without(setup.apart, changed), ...added] });
  });
}
