import { movesOf, type StateOf } from '../../engine/move';
import type { Member, PlayerId } from '../../people/roster';
import type { Wishes } from '../../people/wishes';
import type { Sheet } from '../../stagecraft/sheepskin';
import type { Trickling } from '../../stagecraft/trickle-in';
import type { Wrapping } from '../../stagecraft/wrap';
import type { RunTime, Timer } from '../../util/time';
import type { Beat, Structure } from './structure';

export interface Part {
  role: string;
  player: PlayerId;
}

/** One prompt as it was given, to a player or to nobody alone. Its text is empty until the room has answered. */
export interface Slot {
  prompt: string;
  player: PlayerId | null;
  text: string;
  /** It is the room’s own, even if a deck has the same words. */
  isTyped?: true;
}

export interface Vote {
  /** The names or answers to choose among. Ballots and hands go by their places. */
  options: { label: string; player?: PlayerId }[];
  ballots: Record<PlayerId, number>;
  hands: number[];
  isCounted: boolean;
}

export interface Holding {
  holder: PlayerId;
  sheet: Sheet;
  /** What the app says before each line, if it plays the partner. */
  cues: string[];
  /** From 1. */
  line: number;
}

/** One playing of a beat. */
export interface Scene {
  beat: Beat;
  /** From 1. */
  round: number;
  players: PlayerId[];
  /** Parts and slots are in the beat's order, so that a player's place in them gives no secret away. */
  parts: Part[];
  slots: Slot[];
  dealtAt: RunTime;
  /** Who was dealt in, whether or not they went on to play. */
  dealtTo: PlayerId[];
  /** In a round that keeps the deal of the one before: those who have it from then. */
  keptBy: PlayerId[];
  vote: Vote | null;
  holding: Holding | null;
  startedAt: RunTime | null;
  endedAt: RunTime | null;
  /** For those who came on after the start. */
  enteredAt: Record<PlayerId, RunTime>;
  /** For those who were sent off before the end. */
  leftAt: Record<PlayerId, RunTime>;
  /** A few words on what it was about. */
  jot: string;
  /** The place of the scene after which its secrets were revealed. */
  revealedIn: number | null;
}

export interface Context extends Wrapping, Trickling<PlayerId> {
  rulesVersion: number;
  /** With any beats that were added on the night. */
  structure: Structure;
  structureId: string | null;
  roster: Member[];
  wishes: Wishes;
  past: Scene[];
  current: Scene | null;
  /** Which of the structure's beats is open, or -1 before the first. */
  place: number;
  skipped: string[];
  /** Those who have been called to the laptop for their secret. The last is there now. */
  calledUp: PlayerId[];
  countdown: Timer | null;
  /** The latest to come on, or to go off. */
  entrance: { players: PlayerId[]; at: RunTime; isExit?: true } | null;
}

export interface Choices {
  /** Adds to `kept` until the scene has from `fewest` to `most`, as far as those who are here allow. */
  cast(context: Context, scene: Scene, kept: PlayerId[], fewest: number, most: number): PlayerId[];
  /** Gives out whichever of the scene's roles are not yet in its parts. */
  parts(context: Context, scene: Scene): Part[];
  sheet(context: Context, scene: Scene): Pick<Holding, 'holder' | 'sheet'>;
  newBeat(title: string, takenIds: string[]): Beat;
  cards(context: Context, deck: string | null, count: number, inHand: string[], isSecret: boolean): string[];
}

export type PlacesStep = 'casting' | 'guesserOut' | 'showingRoom' | 'guesserBack' | 'handingOut';

export interface Structures {
  context: Context;
  choices: Choices;
  phase: 'ready' | 'places' | `places.${PlacesStep}` | 'playing' | 'voting' | 'counted' | 'revealing' | 'ended';
  tag: 'transient' | 'dealing' | 'counting' | 'tricklingIn' | 'timing' | 'awaitingFinish' | 'finishIt' | 'ended';
  deadline: 'wrapIsDue' | 'wrapRunsOut' | 'waveIsDue' | 'exitIsDue' | 'timeIsUp' | 'finishIsDue' | 'interrupted';
  cue:
    | 'places'
    | 'scene-start'
    | 'scene-end'
    | 'entrance'
    | 'exit'
    | 'wrap'
    | 'overtime'
    | 'finish-it'
    | 'vote'
    | 'count'
    | 'reveal'
    | 'structure-end';
}

export type State = StateOf<Structures>;
export const move = movesOf<Structures>();

export const scenesOf = ({ past, current }: Context): Scene[] => (current ? [...past, current] : past);

export const withCurrent = ({ current }: Context, changes: Partial<Scene>): Pick<Context, 'current'> => ({
  current: current && { ...current, ...changes },
});

/** Changes a scene by its place among all of them, the open one last. */
export function withScene(context: Context, place: number, change: (scene: Scene) => Partial<Scene>): Partial<Context> {
  const { past, current } = context;
  if (place === past.length) return withCurrent(context, current ? change(current) : {});
  return { past: past.map((scene, index) => (index === place ? { ...scene, ...change(scene) } : scene)) };
}

export const beatsAhead = ({ structure, place, skipped }: Context): Beat[] =>
  structure.beats.slice(place + 1).filter(({ id }) => !skipped.includes(id));

/** The open beat's scenes so far, the open one last. */
export const roundsOf = (context: Context, scene: Scene): Scene[] => [
  ...context.past.slice(context.past.length - scene.round + 1),
  scene,
];
