import type { Dice } from '../../engine/random';
import { placedByWishes, type Ring, seatedByWishes } from '../../people/ring-seating';
import type { PlayerId } from '../../people/roster';
import { NO_WISHES, type Wishes } from '../../people/wishes';
import { exchanged, insertedAt, rotatedAfter } from '../../util/lists';
import { CHARACTERS, type Character } from './content/voices';
import { type Choices, type Context, voiceOf } from './context';

type Standing = Pick<Context, 'ring' | 'playedBy' | 'due'>;

/** Everyone, going left from this player, who comes last. */
export function roundFrom(ring: readonly PlayerId[], player: PlayerId): PlayerId[] {
  return rotatedAfter(ring, (id) => id === player);
}

export const leftOf = (ring: readonly PlayerId[], player: PlayerId): PlayerId => roundFrom(ring, player)[0] ?? player;

/** Puts a player next to another, taking them from their old place if they had one. */
export function stand(
  ring: readonly PlayerId[],
  player: PlayerId,
  side: 'before' | 'after',
  neighbour: PlayerId | null,
): PlayerId[] {
  const others = ring.filter((id) => id !== player);
  const place = neighbour === null ? 0 : others.indexOf(neighbour) + (side === 'after' ? 1 : 0);
  // In a ring, before the first is after the last. Appending leaves everyone else's index as it was.
  return place <= 0 ? [...others, player] : insertedAt(others, place, [player]);
}

/** Shares the Chorus among the three gaps. The fullest gap comes first, so a Chorus player begins. */
export function spread(playedBy: Context['playedBy'], players: readonly PlayerId[]): Standing {
  const chorus = players.filter((player) => voiceOf({ playedBy }, player) === 'chorus');
  const ring = CHARACTERS.flatMap((character, gap) => {
    const voices = chorus.splice(0, Math.ceil(chorus.length / (CHARACTERS.length - gap)));
    const player = playedBy[character];
    return player === null ? voices : [...voices, player];
  });
  return { ring, playedBy, due: ring[0] ?? null };
}

function standingOf(order: PlayerId[]): Standing {
  const [boy = null, maiden = null, raven = null] = order;
  return spread({ boy, maiden, raven }, order);
}

export const deal = (players: PlayerId[], choose: Choices, wishes?: Wishes): Standing =>
  standingOf(choose.order(players, wishes));

/** Those who are kept together stand side by side, and those who are kept apart do not. */
export const dealingOrder = (dice: Dice, players: PlayerId[], wishes = NO_WISHES): PlayerId[] =>
  seatedByWishes(dice.shuffle(players), wishes, { gap: 2, of: (order) => standingOf(order).ring }, dice);

/** Until the story starts, the Chorus is shared out again after any change. */
export const ringRules = ({ playedBy, startedAt }: Context): Ring => ({
  gap: 2,
  of: (order) => (startedAt === null ? spread(playedBy, order).ring : order),
});

/** Before the story starts, the rest of the Chorus may move too. The named parts stay as they were dealt. */
export function placeLatecomer(dice: Dice, context: Context, latecomer: PlayerId): PlayerId[] {
  const { ring, wishes = NO_WISHES, startedAt } = context;
  const placed = placedByWishes(ring, latecomer, wishes, ringRules(context));
  return startedAt === null ? seatedByWishes(placed, wishes, ringRules(context), dice) : placed;
}

/** The two change places and parts, so that nobody else has to move. */
export function giveRole({ ring, playedBy }: Context, role: Character, to: PlayerId): Standing {
  const from = playedBy[role];
  const oldRole = voiceOf({ playedBy }, to);
  const swapped = exchanged(ring, [from ?? to, to]);
  return spread({ ...playedBy, ...(oldRole !== 'chorus' && { [oldRole]: from }), [role]: to }, swapped);
}
