import type { HandsFree } from '../people/hands-free';
import { type Duration, MINUTE, type RunTime, SECOND, type Timer } from '../util/time';
import type { Command, Moment, Seat } from './moment';

/** A moment at which everyone is playing, so that the app moves the evening on. */
export type PacedMoment = Moment & { handsFree: HandsFree };

/** A step that is taken by itself. It holds no secret. */
export interface TimedStep {
  /** With a new one, the time starts afresh. */
  key: string;
  /** A player may cut `reading` and `places` short, and lengthen those and `writing`. A `pause` is left alone. */
  kind: 'reading' | 'places' | 'writing' | 'playing' | 'pause';
  length: Duration;
  /** When its time began, if that was not when it came up. */
  from?: RunTime;
  /** With `from`: it lasts at least this long after it came up. */
  least?: Duration;
  /** The room is shown only this much of the countdown. */
  notice?: Duration;
  /** Without one, GO's. */
  command?: Command & Record<string, unknown>;
  /** In place of the command's own. */
  label?: string;
  /** What the room should do meanwhile. */
  note?: string | undefined;
  /** Who may say Ready or Not yet. Without it, everyone in the game. */
  who?: readonly Seat[];
  /** Who may move it on at once, and with what if not the step's own command. */
  now?: { seats: readonly Seat[]; label: string; command?: Command } | undefined;
}

/** A step that only a person can take. */
export interface WaitingStep {
  /** A whole sentence, which names whom it waits for. */
  waiting: string;
  /** The voice leaves it out: the game's own call has said as much, or a player is speaking. */
  isUnspoken?: true;
  now?: TimedStep['now'];
}

/** What an activity says of the step that is on. Null while a timer of its own will move it on. */
export type Pace = TimedStep | WaitingStep | null;

/** What a set-up will need a person for. */
export type Chore = 'secret' | 'bet' | 'score' | 'start';

/** Long enough to look up and see what is coming. */
export const GLANCE: Duration = 5 * SECOND;
/** Long enough to land a last line, or to object. */
export const BREATH: Duration = 10 * SECOND;

/** At 180 words a minute, by someone who is standing across a room. */
const PER_WORD: Duration = MINUTE / 180;

/** Long enough to read these twice, which is also longer than it takes to say them. */
export function readingTime(...texts: (string | null | undefined)[]): Duration {
  const text = texts.join(' ');
  // Some scripts put no spaces between words.
  const words = Math.max(text.split(/\s+/).filter(Boolean).length, text.length / 8);
  return Math.max(BREATH, Math.ceil((2 * words * PER_WORD) / SECOND) * SECOND);
}

export const placesTime = ({ handsFree }: PacedMoment): Duration => handsFree.placesSeconds * SECOND;
export const sceneAim = ({ handsFree }: PacedMoment): Duration => handsFree.sceneMinutes * MINUTE;

/** For a step that comes a little after a timer that the room can see, however that is lengthened. */
export const after = ({ start, length }: Timer, grace: Duration): Pick<TimedStep, 'from' | 'length'> => ({
  from: start,
  length: (length ?? 0) + grace,
});
