import type { Activity, GameListing, Guest, GuestRules } from '../engine/activity';
import { missingFrom } from '../library/copies';
import type { Documents } from '../library/shelf';
import { type Player, standIns, USUAL_COMPANY } from '../people/roster';
import { parseInput } from '../protocol/parse-input';
import { nameKey } from '../util/text';
import { t } from '../words/words';
import { isHost } from './host';
import { isScorer } from './scoring';

/** One particular game that a host may open, such as a Harold. */
export interface ListedGame extends GameListing {
  /** The id of its preset. */
  id: string;
  title: string;
  activity: string;
  setup: Record<string, unknown>;
}

/** A host may open any activity that is neither a host itself nor the score. */
export const guestsOf = (host: Activity, activities: readonly Activity[]): Activity[] =>
  activities.filter((one) => isHost(host) && !isHost(one) && !isScorer(one));

/** As plain data, for a context or a view. */
export const namesOfGuests = (guests: readonly Guest[]): Guest[] => guests.map(({ id, title }) => ({ id, title }));

/** The presets that are whole games. */
export function gamesOf(guests: readonly GuestRules[], library: Documents): ListedGame[] {
  return guests.flatMap(({ id: activity, presets, setupSchema }) =>
    (presets?.({ setup: setupSchema.parse({}), players: [], library }) ?? []).flatMap(
      ({ id, title, listing, changes }) => (listing ? { id, title, activity, ...listing, setup: changes } : []),
    ),
  );
}

/** A game block never fails for want of names: stand-ins fill the empty places. */
export function filledUp(players: readonly Player[], fewest: number): Player[] {
  if (players.length === 0) return standIns(USUAL_COMPANY);
  const spare = standIns(fewest + players.length).filter((standIn) =>
    players.every(({ id, name }) => id !== standIn.id && nameKey(name) !== nameKey(standIn.name)),
  );
  return [...players, ...spare.slice(0, Math.max(0, fewest - players.length))];
}

/** Why a guest cannot be opened with this set-up of its own, or null. */
export function guestProblem(guest: GuestRules, setup: ListedGame['setup'], players: readonly Player[]): string | null {
  const missing = missingFrom(setup, guest.shelves);
  if (missing)
    return t(
      '{kind, select, structure {Its game is not in the library.} other {Some of its material is not in the library.}} Choose another.',
      { kind: missing.kind },
    );
  const { data, problem } = parseInput(guest.setupSchema, setup);
  return problem ?? guest.setupProblem(data, filledUp(players, guest.fewestPlayers), []);
}
