import type { Opening } from '../../engine/activity';
import type { EventOf } from '../../engine/move';
import { faultsIn } from '../../people/ring-seating';
import {
  changeRoster,
  isHere,
  type Member,
  type Player,
  type PlayerId,
  presentIn,
  type RosterCommand,
} from '../../people/roster';
import { presentIds } from '../../stagecraft/company';
import { rotatedAfter, sortBy } from '../../util/lists';
import type { Case, Choices, Context, Courtroom, Side } from './context';

export const FEWEST_PLAYERS = 4;

/** The Judge and the attorneys are neighbours, so two who sit this far apart never try a case together. */
export const BENCH = 3;

/** In the order of the list, unless the class has wishes. */
export function seated({ players, wishes, classWishes, choose }: Opening<unknown, Choices>): Player[] {
  if (!classWishes || !wishes || wishes.apart.length + wishes.together.length === 0) return players;
  const seats = choose.seats(
    players.map(({ id }) => id),
    wishes,
  );
  return sortBy(players, ({ id }) => [seats.indexOf(id)]);
}

/** A latecomer sits last, and someone who comes back in their old seat, unless that breaks a wish. */
export function reseated({ roster: before, wishes }: Context, event: EventOf<Courtroom, RosterCommand>): Member[] {
  const roster = changeRoster(before, event);
  const usual = presentIds({ roster });
  if (event.type === 'leave' || !wishes || faultsIn(usual, wishes, { gap: BENCH }) === 0) return roster;
  const latecomer = event.person.id;
  const seats = event.choose.place(usual, latecomer, wishes);
  const placeOf = (player?: PlayerId): number => roster.findIndex(({ id }) => id === player);
  const neighbour = seats[seats.indexOf(latecomer) - 1];
  return sortBy(roster, ({ id }) => [id === latecomer ? placeOf(neighbour) + 0.5 : placeOf(id)]);
}

export type Bench = { judge: PlayerId } & Record<Side, PlayerId>;

/** Those present, going left from this seat, which comes last. */
function goingLeftFrom({ roster }: Context, player: PlayerId): PlayerId[] {
  return presentIn(rotatedAfter(roster, ({ id }) => id === player)).map(({ id }) => id);
}

/** Those still here who drew the highest card. */
export function drawLeaders(context: Context): PlayerId[] {
  const drawn = context.draw.filter(({ player }) => isHere(context.roster, player));
  const highest = Math.max(...drawn.map(({ card }) => card.rank));
  const leaders = drawn.filter(({ card }) => card.rank === highest).map(({ player }) => player);
  return context.setup.redrawsTies ? leaders : leaders.slice(0, 1);
}

const hasJudged = ({ docket, open }: Context, player: PlayerId): boolean =>
  open?.judge === player || docket.some(({ judge }) => judge === player);

/** How many cases the game will have, if nobody else comes or goes. */
export function plannedCases(context: Context): number {
  const { setup, roster, docket, open } = context;
  const yetToJudge = presentIn(roster).filter(({ id }) => !hasJudged(context, id));
  return setup.cases ?? docket.length + (open ? 1 : 0) + yetToJudge.length;
}

function comingJudge(context: Context): PlayerId | undefined {
  const { docket, open, setup } = context;
  const last = open ?? docket.at(-1);
  if (!last) {
    const leaders = drawLeaders(context);
    return leaders.length === 1 ? leaders[0] : undefined;
  }
  const seats = goingLeftFrom(context, last.judge);
  if (setup.cases === null) return seats.find((player) => !hasJudged(context, player));
  return docket.length + (open ? 1 : 0) < setup.cases ? seats[0] : undefined;
}

export const hasQuorum = ({ roster }: Context): boolean => presentIn(roster).length >= FEWEST_PLAYERS;

/** Who will try the next case, or null if there is none to try. The attorneys sit on the Judge's right. */
export function comingBench(context: Context): Bench | null {
  const judge = comingJudge(context);
  if (judge === undefined || !hasQuorum(context)) return null;
  const [defence, prosecution] = goingLeftFrom(context, judge).slice(-3);
  return defence && prosecution ? { judge, defence, prosecution } : null;
}

/** In the order in which they bet. A latecomer is on it at once. */
export function juryOf(context: Context, { judge, hands }: Case): PlayerId[] {
  const officers = [judge, hands.defence.attorney, hands.prosecution.attorney];
  const jury = goingLeftFrom(context, judge).filter((player) => !officers.includes(player));
  return context.setup.betsFrom === 'left' ? jury : jury.reverse();
}
