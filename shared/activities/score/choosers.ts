import type { Choosers } from '../../engine/choices';
import type { CastSize } from '../../engine/moment';
import type { Dice } from '../../engine/random';
import { fairCast } from '../../people/fair-casting';
import type { PlayerId } from '../../people/roster';
import { partiesOf, partsAnyone } from '../../people/wishes';
import { presentIds } from '../../stagecraft/company';
import { sortBy } from '../../util/lists';
import { fewestLeft, stillIn, stillToPlay } from './contest';
import { type Choices, type Context, castable, pointsOf } from './context';

const PLAIN_SCENE: CastSize = { fewest: 1, most: 3 };
/** A scene of the contest is no larger, unless its game needs more. */
const USUAL_SCENE = 3;

/** `kept`, and then others of the pool in fair order, up to `count` in all. */
function castFrom(dice: Dice, context: Context, pool: PlayerId[], kept: PlayerId[], count: number): PlayerId[] {
  return fairCast(dice, {
    players: castable(context).filter(({ id }) => pool.includes(id)),
    past: context.casts,
    last: [],
    kept,
    size: { wanted: count, fewest: count, most: count },
    wishes: context.wishes,
  });
}

/** Makes up the numbers, from `first` while any are left. No wish leaves a game short, since a stand-in would fill it. */
function helpersFor(dice: Dice, context: Context, players: PlayerId[], fewest: number, first: PlayerId[]): PlayerId[] {
  const pools = [first, castable(context).map(({ id }) => id), presentIds(context)];
  const wished = pools.reduce((cast, pool) => castFrom(dice, context, pool, cast, fewest), players);
  const spare = pools.slice(1).flat();
  const all = [...new Set([...wished, ...spare])].slice(0, Math.max(fewest, wished.length));
  return all.filter((id) => !players.includes(id));
}

function sidesIn(context: Context): PlayerId[][] {
  const here = castable(context).map(({ id }) => id);
  return context.teams.map(({ players }) => players.filter((id) => here.includes(id)));
}

/** Each side in turn sends one more, and another side begins each time. */
function mixedCast(dice: Dice, context: Context, most: number): PlayerId[] {
  const sides = sidesIn(context);
  const everyone = sides.flat();
  if (most >= everyone.length) return everyone;
  return Array.from({ length: most }, () => sides)
    .flat()
    .slice(context.casts.length % sides.length)
    .reduce((cast, side) => (cast.length < most ? castFrom(dice, context, side, cast, cast.length + 1) : cast), []);
}

export const choosers: Choosers<Choices> = {
  teams(dice, context) {
    const here = presentIds(context);
    const teams = context.teams.map(({ players }) => [...players]);
    const undealt = dice.shuffle(here.filter((id) => teams.every((team) => !team.includes(id))));
    for (const party of sortBy(partiesOf(undealt, context.wishes), ({ length }) => [-length])) {
      const [smallest] = sortBy(teams, (team) => [
        team.filter((id) => here.includes(id)).length,
        partsAnyone([...team, ...party], context.wishes.apart) ? 1 : 0,
      ]);
      smallest?.push(...party);
    }
    return teams;
  },

  teamCast(dice, context, team, sizeOfGame) {
    const { fewest, most } = sizeOfGame() ?? PLAIN_SCENE;
    const players = team === null ? mixedCast(dice, context, most) : (sidesIn(context)[team] ?? []);
    return { players, helpers: helpersFor(dice, context, players, fewest, []) };
  },

  sceneCast(dice, context, sizeOfGame) {
    const { fewest, most } = sizeOfGame() ?? PLAIN_SCENE;
    const waiting = stillToPlay(context);
    const left = stillIn(context);
    // A round of one scene would give everyone the same mark.
    const largest = Math.min(most, Math.max(fewest, USUAL_SCENE), Math.ceil(left.length / 2));
    const size = Math.ceil(waiting.length / Math.ceil(waiting.length / largest));
    const players = castFrom(dice, context, waiting, [], size);
    const out = presentIds(context).filter((id) => !left.includes(id));
    return { players, helpers: helpersFor(dice, context, players, fewest, out) };
  },

  card: (dice, left) => dice.shuffle(left)[0] ?? 0,

  lowest(dice, context) {
    const left = stillIn(context);
    const count = Math.min(Math.max(1, Math.floor(left.length / 3)), left.length - fewestLeft(context));
    return sortBy(dice.shuffle(left), (id) => [pointsOf(context, id)]).slice(0, Math.max(0, count));
  },
};
