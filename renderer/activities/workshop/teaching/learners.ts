import { useMemo } from 'react';
import { blockOf } from '../../../../shared/activities/workshop/plan/blocks';
import type { Drill } from '../../../../shared/activities/workshop/plan/plan';
import { drillShelf } from '../../../../shared/activities/workshop/plan/shelves';
import { type Learners, USUAL_CLASS } from '../../../../shared/activities/workshop/teaching/suiting';
import { allOn, type Filed } from '../../../../shared/library/shelf';
import { type Need, needsAmong } from '../../../../shared/people/needs';
import { MINUTE } from '../../../../shared/util/time';
import { inLanguage, language } from '../../../../shared/words/words';
import { useCurrentTroupe } from '../../../operator/kit/current-troupe';
import { useLibrary } from '../../../operator/kit/library';
import { drillKey } from '../library/drills';
import { useLastPlayed } from '../library/use-last-played';

const DAY = 24 * 60 * MINUTE;

/** How many play today, the needs among them, and the needs in the whole class. */
export function useClass(): { heads: number; needsHere: Need[]; needs: Need[] } {
  const { people, wishes } = useCurrentTroupe();
  const playing = people.filter(({ id, isHere }) => isHere && !wishes.sittingOut.includes(id));
  return { heads: playing.length || USUAL_CLASS, needsHere: needsAmong(playing), needs: needsAmong(people) };
}

/** The library's drills and the class, which stay the same objects until either changes. */
export function useTeaching(heads: number, needs: readonly Need[]): { drills: Filed<Drill>[]; learners: Learners } {
  const library = useLibrary();
  const lastPlayed = useLastPlayed();
  const [needed, reader] = [needs.join(), language()];
  return useMemo(() => {
    const daysSince: Learners['daysSince'] = (one) =>
      (Date.now() - (lastPlayed({ key: drillKey(one.id), drill: { ...one.data, block: blockOf(one) } }) ?? -Infinity)) /
      DAY;
    const learners = { heads, needs: needed.split(',').filter(Boolean) as Need[], daysSince };
    return { drills: inLanguage(reader, () => allOn(library, drillShelf)), learners };
  }, [library, lastPlayed, heads, needed, reader]);
}
