import { type AnyMachineSnapshot, type ExecutableActionObject, initialTransition, transition } from 'xstate';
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
  const [state] = initialTransition(activity.machine, activity.begin({ ...opening, setup }));
  return { activity, state };
}

export function sendTo({ activity, state }: Play, event: Stamped<Command>): Outcome {
  const [next, actions] = transition(activity.machine, state, event);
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
