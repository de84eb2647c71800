import { useMemo } from 'react';
import { blockFor, blockOf, unfixed } from '../../../../shared/activities/workshop/plan/blocks';
import type { Block, Drill } from '../../../../shared/activities/workshop/plan/plan';
import { drillShelf } from '../../../../shared/activities/workshop/plan/shelves';
import type { ListedGame } from '../../../../shared/evening/guests';
import { allOn, type Documents, type Shelved } from '../../../../shared/library/shelf';
import { inLanguage, language } from '../../../../shared/words/words';
import { newId } from '../../../link/link';
import { useGuestGames } from '../../../operator/kit/guest-games';
import { saveDocument, useLibrary } from '../../../operator/kit/library';

export interface Entry {
  /** Its activity and its id. */
  key: string;
  id: string;
  /** With the block as a plan would take it. */
  drill: Drill;
  /** A game is edited where it is set up. */
  origin: Shelved['origin'] | 'game';
  howToPlay?: string;
}

export const drillKey = (id: string): string => `workshop/${id}`;

/** The troupe's own drills, the ready ones, and then the games. */
export function useEntries(): Entry[] {
  const [library, games, reader] = [useLibrary(), useGuestGames(), language()];
  return useMemo(() => inLanguage(reader, () => entriesOf(library, games)), [library, games, reader]);
}

function entriesOf(library: Documents, listed: readonly ListedGame[]): Entry[] {
  const drills = allOn(library, drillShelf).map((one): Entry => {
    const { id, data, origin } = one;
    return { key: drillKey(id), id, drill: { ...data, block: blockOf(one) }, origin };
  });
  const games = listed.map((game): Entry => {
    const { activity, id, focus, howToPlay, needs, adaptations } = game;
    return {
      key: `${activity}/${id}`,
      id,
      drill: { focus, needs, adaptations, block: blockFor(game) },
      origin: 'game',
      howToPlay,
    };
  });
  return [...drills, ...games];
}

export function keepAsDrill(block: Block): void {
  const { drillId: _, isFromReady: __, ...own } = unfixed(block);
  saveDocument(drillShelf, newId(), { focus: '', block: own });
}
