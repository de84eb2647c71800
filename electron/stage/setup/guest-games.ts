import type { Activity, Guest } from '../../../shared/engine/activity';
import { filledUp, gamesOf, guestsOf } from '../../../shared/evening/guests';
import type { Player } from '../../../shared/people/roster';
import type { StageMessage } from '../../../shared/protocol/messages';
import { unique } from '../../../shared/util/lists';
import type { Library } from '../../storage/library';
import { type LibrarySources, setupOf, wholeSetupOf } from './setups';

/** Sent apart from the views, since it is large and seldom changes. */
export function gamesMessage(library: Library, activities: readonly Activity[]): StageMessage {
  const guests = unique(activities.flatMap((host) => guestsOf(host, activities)));
  return { type: 'games', games: gamesOf(guests, library) };
}

/** For a game that does not say. */
const USUAL_MINUTES = 10;

/** The games that a host may open, each as it was last set up. */
export function usualGuests(sources: LibrarySources, host: Activity, players: Player[]): Guest[] {
  return guestsOf(host, sources.activities).map((guest) => {
    const heads = filledUp(players, guest.fewestPlayers).length;
    const { minutes = USUAL_MINUTES } = guest.describe(wholeSetupOf(sources, guest), heads);
    return { id: guest.id, title: guest.title, usual: { setup: setupOf(sources.library, guest), minutes } };
  });
}
