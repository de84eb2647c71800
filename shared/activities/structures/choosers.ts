import type { Choosers } from '../../engine/choices';
import { diceFrom, seedRandom } from '../../engine/random';
import { fairCast } from '../../people/fair-casting';
import { type PlayerId, presentIn } from '../../people/roster';
import { presentIds } from '../../stagecraft/company';
import { dealSheet } from '../../stagecraft/sheepskin';
import { sortBy, unique } from '../../util/lists';
import { roleIn } from './beats';
import { type Choices, type Context, type Part, roundsOf, type Scene, scenesOf } from './context';
import { playersAs } from './dealing';
import { phrasesOf } from './holding';
import { retoldContext } from './retelling';
import { cardsIn } from './setup';
import { beatSchema } from './structure';

/** Those who have had their turn at this beat. Whoever began a chain also waits, so as to close the ring. */
function toCastLast(context: Context, scene: Scene): PlayerId[] {
  const { who, repeats } = scene.beat;
  if (repeats.kind !== 'everyone') return [];
  const hadTurn = roundsOf(context, scene).flatMap((round) => (round === scene ? [] : round.players));
  const began = who.kind === 'oneStays' ? (context.past.at(-scene.round)?.players ?? []) : [];
  const waiting = [...hadTurn, ...began];
  return presentIds(context).every((id) => waiting.includes(id)) ? hadTurn : waiting;
}

export const choosers: Choosers<Choices> = {
  cast(dice, context, scene, kept, fewest, most) {
    const { roster, past, wishes } = context;
    return fairCast(dice, {
      players: presentIn(roster),
      past: past.map(({ players }) => players),
      last: toCastLast(context, scene),
      size: { wanted: dice.between(fewest, most), fewest, most },
      kept,
      wishes,
    });
  },

  parts(dice, { past }, { beat, players, parts: kept }) {
    // The rest are whoever is left at the end, in the order that they had.
    const rest = kept.flatMap(({ role, player }) => (roleIn(beat, role)?.isRest ? player : []));
    const parts: Part[] = kept.filter(({ player }) => !rest.includes(player));
    // Undo rewinds the dice, but must not bring back a secret role that has since been revealed.
    const unrepeatable = diceFrom(seedRandom(dice.between(0, 2 ** 30) + dice.earlier().length));
    // Open roles go first, so that who has them says nothing of who has a secret one.
    for (const role of sortBy(beat.roles, ({ isRest, isSecret }) => [isRest ? 1 : 0, isSecret ? 1 : 0])) {
      const timesIn = (player: string): number =>
        past.filter((scene) =>
          scene.parts.some(
            (part) =>
              part.player === player && scene.beat.roles.some(({ id, name }) => id === part.role && name === role.name),
          ),
        ).length;
      const free = (role.isSecret ? unrepeatable : dice).shuffle(
        players.filter((id) => parts.every(({ player }) => player !== id)),
      );
      // Taking turns at a secret role would let the room work it out.
      const turn = (player: string): number[] => [rest.includes(player) ? 1 : 0, role.isSecret ? 0 : timesIn(player)];
      const queue = role.isRest ? unique([...rest.filter((id) => free.includes(id)), ...free]) : sortBy(free, turn);
      const vacant = role.isRest ? queue.length : role.count - parts.filter((part) => part.role === role.id).length;
      parts.push(...queue.slice(0, Math.max(0, vacant)).map((player) => ({ role: role.id, player })));
    }
    return sortBy(parts, (part) => [beat.roles.findIndex(({ id }) => id === part.role)]);
  },

  sheet(dice, { past }, scene) {
    const { beat, players } = scene;
    // Naming whoever has a secret role as the holder would give them away.
    const role = beat.roles.find(({ id, isSecret }) => id === beat.sheepskin?.role && !isSecret);
    const inRole = playersAs(scene, role?.id ?? null);
    const held = (id: PlayerId): number[] => [past.filter(({ holding }) => holding?.holder === id).length];
    const [holder = ''] = sortBy(dice.shuffle(inRole.length > 0 ? inRole : players), held);
    return { holder, sheet: dealSheet({ phrases: phrasesOf(beat), sheets: 'fresh', memento: null }, dice) };
  },

  newBeat(_, title, takenIds) {
    const id = takenIds.map((_, index) => `added-${index}`).find((one) => !takenIds.includes(one)) ?? 'added';
    return beatSchema.parse({ id, title });
  },

  /** No card comes twice until its deck has been gone through. For a secret, one that was drawn and taken back counts too. */
  cards(dice, context, deck, count, inHand, isSecret) {
    // A card is the same one in whatever language it was drawn.
    const played = scenesOf(retoldContext(context)).flatMap(({ slots }) => slots.map(({ text }) => text));
    const drawn = isSecret ? [...played, ...dice.earlier().flat()] : played;
    const uses = (card: string): number[] => [
      inHand.includes(card) ? 1 : 0,
      drawn.filter((text) => text === card).length,
    ];
    const pile = sortBy(dice.shuffle(cardsIn(context.structure, deck)), uses);
    return Array.from({ length: count }, (_, index) => pile[index % pile.length] ?? '');
  },
};
