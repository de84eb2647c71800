import { movesOf, type StateOf } from '../../engine/move';
import type { Member, PlayerId } from '../../people/roster';
import type { Wishes } from '../../people/wishes';
import type { RunTime } from '../../util/time';
import type { Message } from '../../words/words';
import { CHARACTERS, type Character, type Voice } from './content/voices';
import type { Setup } from './setup';

export interface Line {
  player: PlayerId;
  role: Voice;
  /** A response's opening words, for a view to word. A turn has none. */
  opener: Message | null;
  /** The Raven Lord may not respond to it. */
  isProtected: boolean;
  isInLastRound: boolean;
  text: string;
}

export interface Context {
  setup: Setup;
  roster: Member[];
  /** The class's wishes, which each deal follows. */
  wishes?: Wishes;
  /** Everyone present. Each has the next on their left, and the last has the first. */
  ring: PlayerId[];
  /** A part is empty only while there is no Chorus to take it over. */
  playedBy: Record<Character, PlayerId | null>;
  /** Whose turn it is. It is a player and not a place in the ring, because people move. */
  due: PlayerId | null;
  lines: Line[];
  /** How many turns of the Boy's protection are still to come. */
  protectedTurns: number;
  hasAppeared: boolean;
  death: { teller: PlayerId | null; victim: Character | null } | null;
  /** In a guided last round, those who still have their line, in order. */
  waiting: PlayerId[];
  title: string;
  startedAt: RunTime | null;
  endedAt: RunTime | null;
  /** Each stretch that someone has stood in the ring since the story began. */
  spells: { player: PlayerId; from: RunTime; to: RunTime | null }[];
}

export interface Choices {
  /** The first three take the named parts. */
  order(players: PlayerId[], wishes?: Wishes): PlayerId[];
  /** The ring, when a latecomer's usual place in it breaks a wish. */
  place(context: Context, latecomer: PlayerId): PlayerId[];
}

export type Phase = 'dealing' | 'telling' | 'lastRound' | 'ended';

export interface Raven {
  context: Context;
  choices: Choices;
  phase: Phase | `${'telling' | 'lastRound'}.${Setup['mode']}` | 'ended.abandoned';
  tag: 'guided' | 'ended';
  deadline: never;
  cue: 'story-start' | 'turn' | `${Character}-responds` | 'last-round' | 'story-end';
}

export type State = StateOf<Raven>;
export const move = movesOf<Raven>();

export const phaseOf = (state: State): Phase =>
  (['dealing', 'telling', 'lastRound'] as const).find((phase) => state.matches(phase)) ?? 'ended';

export const voiceOf = ({ playedBy }: Pick<Context, 'playedBy'>, player: PlayerId): Voice =>
  CHARACTERS.find((character) => playedBy[character] === player) ?? 'chorus';

export const comingLine = ({ lines }: Context): number => lines.length + 1;
