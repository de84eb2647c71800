// Not translated, in this file: a program is always answered in English.
import type { StageCommand } from '../../shared/protocol/commands';
import type { Answer } from '../../shared/protocol/messages';
import { MOST_POINTS } from '../../shared/show/score';
import { LONGEST_TIMER } from '../../shared/util/limits';
import { SECOND } from '../../shared/util/time';
import { refusal } from '../stage/handlers';
import type { Parts } from '../stage/parts';
import { RateLimit } from './rate-limit';
import { OTHERS_LIMITS } from './text-link';

const SWITCH: Record<string, boolean> = { 1: true, on: true, true: true, 0: false, off: false, false: false };

/** A string is the reason why the value will not do. */
type Action = (...values: (string | undefined)[]) => StageCommand | string;

const wholeNumber = (value: string | undefined): number => Math.round(Number(value?.trim() || Number.NaN));

const switching =
  (name: string, type: 'blackout' | 'showBoard'): Action =>
  (value) => {
    const isOn = value === undefined ? undefined : SWITCH[value.toLowerCase()];
    return value === undefined || typeof isOn === 'boolean'
      ? { type, isOn }
      : `${name} takes 1 or 0, or nothing to switch it.`;
  };

// These names are in users' cue lists and Stream Decks, and never change.
const ACTIONS: Record<string, Action> = {
  go: () => ({ type: 'go' }),
  hold: () => ({ type: 'hold' }),
  undo: () => ({ type: 'undo' }),
  redo: () => ({ type: 'redo' }),
  blackout: switching('blackout', 'blackout'),
  time(value) {
    const seconds = wholeNumber(value);
    return Math.abs(seconds) <= 3600 ? { type: 'addTime', seconds } : 'time takes seconds, from -3600 to 3600.';
  },
  message: (value) => ({ type: 'message', text: value ?? '' }),
  offer: (id) => (id ? { type: 'takeOffer', id } : 'offer takes an id, as listed by /status.'),
  block: (block) => (block?.trim() ? { type: 'startBlock', block } : 'block takes a number or a title.'),
  timer(value) {
    const seconds = value === undefined ? null : wholeNumber(value);
    return seconds === null || (seconds >= 1 && seconds <= LONGEST_TIMER)
      ? { type: 'startTimer', seconds }
      : `timer takes seconds, from 1 to ${LONGEST_TIMER}.`;
  },
  pad: (value) => ({ type: 'playPad', pad: wholeNumber(value) }),
  music: () => ({ type: 'playMusic' }),
  fade: () => ({ type: 'fadeSounds' }),
  'blackout-line': () => ({ type: 'blackoutLine' }),
  score(team, given = '1') {
    const points = wholeNumber(given);
    if (Math.abs(points) > MOST_POINTS) return `score takes points from -${MOST_POINTS} to ${MOST_POINTS}.`;
    return team?.trim() && Number.isFinite(points)
      ? { type: 'score', team, points }
      : 'score takes a team’s number or name, and then the points if they are not 1.';
  },
  board: switching('board', 'showBoard'),
};

export const isAction = (name: string): boolean => Object.hasOwn(ACTIONS, name);

export interface Controls {
  /** Null while this second's limit has not been reached. */
  tooFrequent(): Answer | null;
  perform(name: string, values: (string | undefined)[]): Promise<Answer>;
}

/** What OSC and HTTP have in common: the actions, and a limit on their rate. */
export function openControls(stage: Parts<'clock' | 'command'>): Controls {
  const { perSecond } = OTHERS_LIMITS;
  const limit = new RateLimit(stage.clock, perSecond, SECOND);
  return {
    tooFrequent: () => (limit.take() ? null : refusal(`Too many messages: the limit is ${perSecond} a second.`)),
    async perform(name, values) {
      const command =
        (isAction(name) && ACTIONS[name]?.(...values)) || `The actions are ${Object.keys(ACTIONS).join(', ')}.`;
      if (typeof command === 'string') return refusal(command);
      return stage.command({ viewer: { role: 'control' }, peek: null, send() {} }, command);
    },
  };
}
