import { diceFrom, seedRandom } from '../../../engine/random';
import { fairOrder } from '../../../people/fair-casting';
import { type PlayerId, presentIn } from '../../../people/roster';
import { firstWished, NO_WISHES, partiesOf } from '../../../people/wishes';
import { sortBy, unique } from '../../../util/lists';
import { remembering } from '../../../util/remember';
import { nameKey } from '../../../util/text';
import { named } from '../characters';
import type { Casting, Context, Role, State } from '../context';
import { playerMayHold } from '../holding';
import { careerOf } from '../past';
import { MOST_CONSIDERED, type Outlook, planScene } from './look-ahead';
import { ownCharacter, rolesFor, withLawfulCharacters } from './roles';
import { openingNames, tieBetween } from './ties';

/** Everyone who is here, in the order in which a scene is owed to them. */
export function queueOf(context: Context): PlayerId[] {
  const shuffled = diceFrom(seedRandom(context.castingSeed)).shuffle(presentIn(context.roster));
  return fairOrder(shuffled, (id) => {
    const { count, last } = careerOf(context, id).played;
    const tieBreak = count > 0 ? last : (context.wishes?.turns[id] ?? 0);
    return { count, hasJustPlayed: last >= 0 && last === context.scenes.length - 1, tieBreak };
  });
}

const isNewcomer = (context: Context, player: PlayerId): boolean =>
  context.latecomers.includes(player) && careerOf(context, player).played.count === 0;

/** The rules let them hold, and they are not a latecomer in their first scene. */
export const isFitToHold = (context: Context, player: PlayerId): boolean =>
  playerMayHold(context, player) && !isNewcomer(context, player);

export function chooseHolder(context: Context, players: readonly PlayerId[]): PlayerId | undefined {
  return sortBy(players, (player) => {
    const { held } = careerOf(context, player);
    const history = context.roster.find(({ id }) => id === player)?.history;
    return [
      playerMayHold(context, player) ? 0 : 1,
      isNewcomer(context, player) ? 1 : 0,
      held.count,
      held.last,
      history?.holds ?? 0,
    ];
  })[0];
}

/** The lead and their closest ties, each with whoever chose them, or else with the next who chose nobody. */
function openingRoles(context: Context, queue: PlayerId[]): Role[] {
  const cast = named(context.characters);
  const characters = unique(
    openingNames(context.setup.cast).flatMap((name) => cast.find((one) => nameKey(one.name) === nameKey(name)) ?? []),
  );
  const claimantOf = (id: string): PlayerId | undefined => queue.find((player) => ownCharacter(context, player) === id);
  const open = characters.filter(({ id }) => !claimantOf(id));
  const claimants = characters.flatMap(({ id }) => claimantOf(id) ?? []);
  const unclaimed = queue.filter((player) => !ownCharacter(context, player));
  const free = firstWished(unclaimed, open.length, context.wishes, claimants);
  const holder = chooseHolder(context, free);
  const takers = sortBy(free, (player) => [player === holder ? 0 : 1]);
  return characters.flatMap((one) => {
    const player = claimantOf(one.id) ?? takers[open.indexOf(one)];
    return player ? { player, character: one.id } : [];
  });
}

// Every view asks for the coming scene, and it changes far less often than they are built.
let lastAnswer = { question: '', players: [] as PlayerId[] };

function lookAhead(context: Context, queue: PlayerId[], opening: PlayerId[], fewest: number): PlayerId[] {
  const { scenes, setup, castingSeed, wishes = NO_WISHES } = context;
  // In a steady order, so that the same question gets the same answer during a scene and after it.
  const players = unique([...opening, ...queue]).slice(0, MOST_CONSIDERED);
  const characters = players.map((player) => ownCharacter(context, player));
  const outlook: Outlook = {
    players,
    ties: characters.map((one) => characters.map((other) => tieBetween(context, one, other))),
    past: scenes.slice(-MOST_CONSIDERED).map(({ appearances, holders }) => ({
      players: unique(appearances.map(({ player }) => player)),
      holders: holders.map(({ player }) => player),
    })),
    played: players.map((player) => careerOf(context, player).played.count),
    held: players.map((player) => careerOf(context, player).held.count),
    scenesLeft: Math.min(setup.plannedScenes, context.sceneLimit ?? Infinity) - scenes.length,
    newcomers: players.filter((player) => isNewcomer(context, player)),
    apart: wishes.apart.filter((pair) => pair.every((player) => players.includes(player))),
    parties: partiesOf(players, wishes).filter(({ length }) => length > 1),
    opening: opening.length,
    fewest,
  };
  const question = JSON.stringify([castingSeed, outlook]);
  if (question !== lastAnswer.question)
    lastAnswer = { question, players: planScene(outlook, diceFrom(seedRandom(castingSeed))) };
  return lastAnswer.players;
}

/** `fewest` is what the scene's card needs. */
export function suggestScene(context: Context, fewest = context.nextCard.needs ?? 0): Casting {
  const queue = queueOf(context);
  const opening = context.scenes.length === 0 ? openingRoles(context, queue) : [];
  const openers = opening.map(({ player }) => player);
  const best = lookAhead(context, queue, openers, 0);
  const players = best.length >= fewest ? best : lookAhead(context, queue, openers, fewest);
  const holder = openers[0] ?? chooseHolder(context, players) ?? '';
  const others = sortBy(players, (player) => [player === holder ? 0 : 1]).filter((player) => !openers.includes(player));
  return withLawfulCharacters(context, { roles: [...opening, ...rolesFor(context, others, opening)], holder });
}

export function suggestFinal(context: Context): Casting {
  const queue = queueOf(context);
  const players = firstWished(queue, Math.min(5, Math.max(3, Math.ceil(queue.length / 2))), context.wishes);
  const fit = [...players, ...queue].find((player) => isFitToHold(context, player));
  if (fit && !players.includes(fit)) players.splice(-1, 1, fit);
  const holder = chooseHolder(context, players) ?? '';
  const roles = rolesFor(
    context,
    sortBy(players, (player) => [player === holder ? 0 : 1]),
  );
  return withLawfulCharacters(context, { roles, holder });
}

/** The casting that the room has been shown, or before that, the one that it would be. */
export const comingCasting = remembering(({ context }: State): Casting => context.casting ?? suggestScene(context));

/** Everyone present who is not among the Final's openers, in the order that they will enter. */
export function wingsFor(context: Context, openers: readonly Role[]): Role[] {
  const rest = queueOf(context).filter((player) => openers.every((role) => role.player !== player));
  return rolesFor(context, rest, openers);
}
