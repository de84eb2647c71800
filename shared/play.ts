import {
  type AnyActorLogic,
  type AnyMachineSnapshot,
  type ExecutableActionObject,
  initialTransition,
  transition,
} from 'xstate';
import type { Activity, Command, Opening, Stamped } from './activity';
import type { Cue } from './cue';
import type { RecordPart } from './documents/record';
import type { RunTime } from './time';

/** One activity at one moment. */
export interface Play {
  activity: Activity;
  state: AnyMachineSnapshot;
}

export interface Outcome {
  play: Play;
  cues: Cue[];
}

export function beginPlay(activity: Activity, opening: Opening): Play {
  const setup = activity.setupSchema.parse(opening.setup);
  // XState copies the context at every step. V8 does that quickly for 20 keys or more only if it has seen them added so.
  const context = Object.fromEntries(Object.entries(activity.begin({ ...opening, setup })));
  const [state] = initialTransition(activity.machine, context);
  return { activity, state };
}

/** `transition` begins its logic afresh at every call, to no end. Beginning where the play stands costs nothing. */
function logicAt({ activity: { machine }, state }: Play): AnyActorLogic {
  return {
    getInitialSnapshot: () => state,
    getPersistedSnapshot: (snapshot) => snapshot,
    transition: (snapshot, event, scope) => machine.transition(snapshot, event, scope),
  };
}

export function sendTo(play: Play, event: Stamped<Command>): Outcome {
  const { activity, state } = play;
  const [next, actions] = transition(logicAt(play), state, event);
  const cues = (actions as ExecutableActionObject[]).filter(({ type }) => type === 'cue');
  return { play: { activity, state: next }, cues: cues.map(({ params }) => params as Cue) };
}

export const hasEnded = (play: Play): boolean => play.state.hasTag('ended');

export function recordPartOf({ activity, state }: Play, now: RunTime): RecordPart {
  return {
    activity: activity.id,
    facts: activity.facts(state, now),
    participation: activity.participation(state, now),
  };
}
