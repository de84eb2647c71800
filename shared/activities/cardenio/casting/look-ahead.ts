import type { Dice } from '../../../engine/random';
import type { PlayerId } from '../../../people/roster';

// Chooses who plays next by imagining the rest of the play many times, and keeping the best evening's first scene.

export const LARGEST_SCENE = 4;
/** A bit mask holds 31 people at most. Anyone further down the queue than this would not be cast soon anyway. */
export const MOST_CONSIDERED = 24;
const EVENINGS_IMAGINED = 120;
/** After this many, each evening is the best so far with one scene's size drawn again. */
const EVENINGS_AT_RANDOM = 50;
const MOST_SCENES_AHEAD = 5;
/** With more players than this, five scenes cannot link them all and still spare a two-hander. */
const MOST_FOR_A_TWO_HANDER = 10;
/** With more players than this, short waits would keep the company from being linked. */
const MOST_FOR_SHORT_WAITS = 10;

export interface Outlook {
  /** Those who are here. Among any who have not yet played, the earlier go first. */
  players: PlayerId[];
  /** For each player: how many scenes they have played and held, and how tied they are to each other player. */
  played: number[];
  held: number[];
  ties: number[][];
  past: { players: PlayerId[]; holders: PlayerId[] }[];
  /** The coming scene included. */
  scenesLeft: number;
  /** How many of the first players must be in the coming scene. */
  opening: number;
  /** The least that the coming scene's card needs. */
  fewest: number;
  /** Latecomers, who do not hold in their first scene. */
  newcomers: PlayerId[];
  /** Those whom the class keeps apart, and the sets that it keeps together. */
  apart: PlayerId[][];
  parties: PlayerId[][];
}

/** A set of people is a bit mask of their places in `players`, which keeps the search quick. */
type Mask = number;
const bit = (person: number): Mask => 1 << person;
const maskOf = (people: number[]): Mask => people.reduce((mask, person) => mask | bit(person), 0);

/** For each person: those whom they are kept apart from, and those whom they are kept with. */
interface Bonds {
  apart: Mask[];
  together: Mask[];
}

/** The cost of breaking a class's wish. Only the rule that those who sat out come first outweighs it. */
const BROKEN_WISH = 1000;

function wishesBroken({ apart, together }: Bonds, cast: number[]): number {
  const on = maskOf(cast);
  return cast.filter((person) => (apart[person] ?? 0) & on || (together[person] ?? 0) & ~on).length;
}

/** How far down the queue, or up it, the class's wishes move someone for a scene with `places` left. */
function wishedShift({ apart, together }: Bonds, person: number, on: Mask, places: number): number {
  const partners = together[person] ?? 0;
  if ((apart[person] ?? 0) & on) return 2 * BROKEN_WISH;
  if (partners & on) return -BROKEN_WISH;
  return partners && places < 2 ? BROKEN_WISH : 0;
}

interface EveningSoFar {
  played: number[];
  held: number[];
  /** For each person: those whom they have met, and those whom they are linked to through shared scenes. */
  met: Mask[];
  linked: Mask[];
  casts: Mask[];
  sizes: number[];
  holders: Mask;
}

function addScene(evening: EveningSoFar, cast: number[], holders: Mask): void {
  const { played, held, met, linked } = evening;
  const circle = cast.reduce((mask, person) => mask | (linked[person] ?? 0), 0);
  const on = maskOf(cast);
  for (let person = 0; person < linked.length; person++) if (circle & bit(person)) linked[person] = circle;
  for (const person of cast) {
    played[person] = (played[person] ?? 0) + 1;
    held[person] = (held[person] ?? 0) + (holders & bit(person) ? 1 : 0);
    met[person] = (met[person] ?? 0) | on;
  }
  evening.casts.push(on);
  evening.sizes.push(cast.length);
  evening.holders = holders;
}

/** What it is worth for this person to join these others: more for each stranger, and more again for a tie. */
function worthOfMeeting({ met }: EveningSoFar, ties: number[][], person: number, others: number[]): number {
  let worth = 0;
  for (const other of others) {
    const tie = ties[person]?.[other] ?? 0;
    // A tie still counts a little once they have met, since they have a story to continue.
    worth += (met[person] ?? 0) & bit(other) ? Math.min(tie, 4) / 6 : 1 + tie;
  }
  return worth;
}

/** Those who sat out come first, then those with fewest scenes, then the longest off. Within that, strangers and tied characters. */
function fillScene(
  evening: EveningSoFar,
  size: number,
  opening: number,
  ties: number[][],
  bonds: Bonds,
  dice: Dice,
): number[] {
  const last = evening.casts.at(-1) ?? 0;
  const beforeLast = evening.played.length <= MOST_FOR_SHORT_WAITS ? (evening.casts.at(-2) ?? 0) : 0;
  const cast: number[] = [];
  while (cast.length < opening) cast.push(cast.length);
  while (cast.length < size) {
    const on = maskOf(cast);
    let best = 0;
    let bestTurn = Infinity;
    let bestAppeal = 0;
    for (let person = 0; person < evening.played.length; person++) {
      if (on & bit(person)) continue;
      const due = (evening.played[person] ?? 0) + (last & bit(person) ? 1e6 : 0);
      const turn = due + (beforeLast & bit(person) ? 0.5 : 0) + wishedShift(bonds, person, on, size - cast.length);
      if (turn > bestTurn) continue;
      // Those who have not played keep their order, unless they have chosen a character with ties.
      const whim = due > 0 ? dice.between(0, 31) / 12 : 0;
      const appeal = whim + ((evening.linked[person] ?? 0) & on ? 0 : 1) + worthOfMeeting(evening, ties, person, cast);
      if (turn < bestTurn || appeal > bestAppeal) {
        best = person;
        bestTurn = turn;
        bestAppeal = appeal;
      }
    }
    cast.push(best);
  }
  return cast;
}

/** Whoever has held least, but not the last holder, nor a latecomer in their first scene. */
function holderIn({ played, held, holders }: EveningSoFar, cast: number[], unready: Mask): number | undefined {
  let holder: number | undefined;
  for (const person of cast) {
    if (holders & bit(person) || (unready & bit(person) && !played[person])) continue;
    if (holder === undefined || (held[person] ?? 0) < (held[holder] ?? 0)) holder = person;
  }
  return holder;
}

/** How many have sat out the last three scenes. */
function leftWaiting({ casts, linked }: EveningSoFar): number {
  if (casts.length < 3 || linked.length > MOST_FOR_SHORT_WAITS) return 0;
  const seen = casts.slice(-3).reduce((all, cast) => all | cast);
  return linked.filter((_, person) => !(seen & bit(person))).length;
}

/** What one more scene adds to an evening. */
function worthOfScene(evening: EveningSoFar, cast: number[], holder: number | undefined, ties: number[][]): number {
  const { casts, sizes, held } = evening;
  const worth = cast.reduce(
    (all, person, place) => all + worthOfMeeting(evening, ties, person, cast.slice(0, place)),
    0,
  );
  const intimacy = cast.length === 2 ? Math.min(2, ties[cast[0] ?? 0]?.[cast[1] ?? 0] ?? 0) : 0;
  const isRepeat = casts.includes(maskOf(cast));
  const isSameSize = sizes.at(-1) === cast.length;
  const extraHolds = holder === undefined ? 100 : (held[holder] ?? 0) - Math.min(...held);
  return worth + intimacy - (isSameSize ? 0.5 : 0) - (isRepeat ? 60 : 0) - extraHolds * 15;
}

export function planScene(outlook: Outlook, dice: Dice): PlayerId[] {
  const { players, played, held, ties, past, scenesLeft, opening, fewest, newcomers } = outlook;
  const count = players.length;
  const placesOf = (ids: PlayerId[]): number[] => ids.map((id) => players.indexOf(id)).filter((place) => place >= 0);
  const alone = players.map((_, person) => bit(person));
  const soFar: EveningSoFar = {
    played: [],
    held: [],
    met: [...alone],
    linked: [...alone],
    casts: [],
    sizes: [],
    holders: 0,
  };
  for (const scene of past) addScene(soFar, placesOf(scene.players), maskOf(placesOf(scene.holders)));
  const everyone = maskOf([...players.keys()]);
  const unready = maskOf(placesOf(newcomers));
  const othersIn = (sets: PlayerId[][]): Mask[] =>
    players.map((id, person) => maskOf(placesOf(sets.filter((set) => set.includes(id)).flat())) & ~bit(person));
  const bonds = { apart: othersIn(outlook.apart), together: othersIn(outlook.parties) };
  const ahead = Math.max(1, Math.min(MOST_SCENES_AHEAD, scenesLeft));
  const twoHandersWanted = Math.floor((past.length + ahead + (count <= MOST_FOR_A_TWO_HANDER ? 1 : -1)) / 5);

  const anySize = (): number => dice.between(2, LARGEST_SCENE + 1);
  const imagine = (sizes: number[]): { first: number[]; sizes: number[]; worth: number } => {
    const { met, linked, casts, holders } = soFar;
    const evening = {
      played: [...played],
      held: [...held],
      met: [...met],
      linked: [...linked],
      casts: [...casts],
      sizes: [...soFar.sizes],
      holders,
    };
    // A little chance, so that one company does not get the same play every week.
    let worth = dice.between(0, 30) / 10;
    let first: number[] = [];
    for (const [scene, wanted] of sizes.entries()) {
      // Someone always sits out, so that the next scene has a new character without anyone changing theirs.
      const usual = Math.min(LARGEST_SCENE, count - 1, wanted);
      const size = Math.min(count, Math.max(2, usual, scene === 0 ? fewest : 0));
      const cast = fillScene(evening, size, scene === 0 ? opening : 0, ties, bonds, dice);
      if (scene === 0) first = cast;
      const holder = holderIn(evening, cast, unready);
      worth += worthOfScene(evening, cast, holder, ties) - BROKEN_WISH * (ahead - scene) * wishesBroken(bonds, cast);
      addScene(evening, cast, holder === undefined ? 0 : bit(holder));
      // The play may be cut short after any scene, so every scene that leaves the company in parts has a cost.
      worth -= (evening.linked[0] === everyone ? 0 : 40) + 35 * leftWaiting(evening);
    }
    const twoHanders = evening.sizes.filter((size) => size === 2).length;
    worth -= 100 * new Set(evening.linked).size + 30 * Math.max(0, twoHandersWanted - twoHanders);
    return { first, sizes, worth };
  };
  let best = imagine(Array.from({ length: ahead }, anySize));
  for (let tried = 1; tried < EVENINGS_IMAGINED; tried++) {
    const changed = dice.between(0, ahead - 1);
    const other = imagine(
      best.sizes.map((size, scene) => (tried < EVENINGS_AT_RANDOM || scene === changed ? anySize() : size)),
    );
    if (other.worth > best.worth) best = other;
  }
  return best.first.flatMap((person) => players[person] ?? []);
}
