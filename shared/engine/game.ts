import { type AnyActorScope, type AnyMachineSnapshot, createActor, initialTransition } from 'xstate';
import type { RecordPart } from '../documents/record';
import { remembering } from '../util/remember';
import type { RunTime } from '../util/time';
import type { Activity, Command, Description, Opening, Stamped } from './activity';
import type { Decisions } from './choices';
import type { Cue } from './cue';
import { type RandomState, seedRandom } from './random';

/** One activity at one moment. */
export interface Game {
  activity: Activity;
  /** What it began with, and their description. */
  setup: unknown;
  heads: number;
  description: Description;
  state: AnyMachineSnapshot;
  /** It goes back with undo, so that undo cannot fish for another card. */
  random: RandomState;
}

export interface Outcome {
  game: Game;
  cues: Cue[];
}

export function beginGame(
  activity: Activity,
  opening: Omit<Opening, 'choose'>,
  seed: number,
  decisions: Decisions,
): Game {
  const [first, random] = decisions.during(activity, seedRandom(seed), (choose) =>
    activity.begin({ ...opening, choose }),
  );
  const [setup, heads] = [opening.setup, opening.players.length];
  const description = activity.describe(setup, heads);
  return { activity, setup, heads, description, state: initialTransition(activity.machine, first)[0], random };
}

const ignore = (): void => {};

/** XState's `transition()` makes a new actor for every event, which is a fifth of a replay. This one is never started. */
const scopeOf = remembering((machine: Activity['machine']): Omit<AnyActorScope, 'actionExecutor'> => {
  const self = createActor(machine);
  return {
    self,
    system: self.system,
    id: '',
    sessionId: '',
    logger: ignore,
    defer: ignore,
    emit: ignore,
    stopChild: ignore,
  };
});

export function sendTo(game: Game, event: Stamped<Command>, decisions: Decisions): Outcome {
  const { activity, state } = game;
  const cues: Cue[] = [];
  const scope: AnyActorScope = {
    actionExecutor: ({ type, params }) => void (type === 'cue' && cues.push(params as Cue)),
    ...scopeOf(activity.machine),
  };
  const [next, random] = decisions.during(activity, game.random, (choose) =>
    activity.machine.transition(state, { ...event, choose }, scope),
  );
  if (next === state && !state.can(event)) throw new Error(`${activity.title} does not take “${event.type}” here.`);
  return { game: { ...game, state: next, random }, cues };
}

export const hasEnded = (game: Game): boolean => game.state.hasTag('ended');

export function recordPartOf({ activity, state }: Game, now: RunTime): RecordPart {
  const { facts, participation } = activity.record(state, now);
  return { activity: activity.id, facts, participation };
}
