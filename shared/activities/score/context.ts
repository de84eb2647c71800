import type { CastSize } from '../../engine/moment';
import { movesOf, type StateOf } from '../../engine/move';
import type { ScoreCall } from '../../evening/scoring';
import { type Member, type PlayerId, presentIn } from '../../people/roster';
import type { Wishes } from '../../people/wishes';
import type { TeamSetup } from '../../show/score';
import type { MatchView } from '../../show/score-view';
import { sum } from '../../util/lists';
import { t } from '../../words/words';
import { type Match, ONLY_PERIOD } from './match/match';

export interface Team extends TeamSetup {
  id: string;
  fouls: number;
}

/** Points given to teams or players, or if they are negative taken back. A score is only ever the sum of these. */
export interface Award {
  to: string[];
  points: number;
}

/** Who is on. Helpers make up the numbers for a game, and are not scored for it. */
export interface Cast {
  players: PlayerId[];
  helpers: PlayerId[];
}

export interface Context {
  rulesVersion: number;
  kind: 'teams' | 'standing';
  /** A plain scoreboard, with no other activity. */
  isAlone: boolean;
  /** It has a walk-in, which GO has yet to fade. */
  hasWalkIn: boolean;
  roster: Member[];
  wishes: Wishes;
  awards: Award[];
  /** How many there were when the open block began. */
  awardsBeforeCall?: number;
  /** The open block of the plan that it is kept beside. */
  call: ScoreCall | null;
  cast: Cast | null;
  /** Every cast so far. */
  casts: PlayerId[][];

  teams: Team[];
  foulsCost: boolean;
  /** The places of the teams that have this block still to play, the one that is on first. */
  turns: number[];
  /** How many blocks have been played in turn. Each begins with another team. */
  blocksInTurn: number;
  match?: Match;

  contestants: PlayerId[];
  /** Who went out after each round. */
  cuts: PlayerId[][];
  /** Each scene that has been marked. */
  scenes: { round: number; players: PlayerId[]; mark: number }[];
  /** Who goes out after this round unless the operator says otherwise: the lowest, with ties drawn by lot. */
  lowest: PlayerId[];
  /** The key of a block whose one round is over. */
  playedIn: string | null;
}

/** The size of the open block's game, or null if it has none. It is asked only when a cast is first chosen. */
export type SizeOfGame = () => CastSize | null;

export interface Choices {
  /** Who is in each team, once everyone who is here has one. */
  teams(context: Context): PlayerId[][];
  /** For a game played by the team in this place, or with null by some of each. */
  teamCast(context: Context, team: number | null, size: SizeOfGame): Cast;
  sceneCast(context: Context, size: SizeOfGame): Cast;
  lowest(context: Context): PlayerId[];
  /** One of these places in a match's deck. */
  card(left: number[]): number;
}

export interface Score {
  context: Context;
  choices: Choices;
  phase:
    | 'teams'
    | `teams.${'open' | MatchView['phase']}`
    | 'standing'
    | `standing.${'between' | 'scene' | 'marking' | 'cutting'}`
    | 'ended';
  tag: 'transient' | 'ended';
  deadline: 'timeIsUp';
  cue: 'point' | 'foul' | 'mark' | 'put-out' | 'result' | 'card' | 'huddle' | 'scene-start' | 'scene-end' | 'vote';
}

export type State = StateOf<Score>;

const plainMove = movesOf<Score>();
export const move: typeof plainMove = (parts) =>
  plainMove({
    notNow: (state) => (state.hasTag('ended') ? t('The result has been given.') : t('That cannot be done just now.')),
    ...parts,
  });

export const pointsOf = ({ awards }: Context, id: string): number =>
  sum(awards.filter(({ to }) => to.includes(id)).map(({ points }) => points));

export const pointsInWords = (count: number): string => t('{count, plural, one {# point} other {# points}}', { count });

export const isWalkIn = ({ hasWalkIn, awards, casts }: Context): boolean =>
  hasWalkIn && awards.length + casts.length === 0;

/** A sting may have opened the result's block, and the last game's points are then still to come. */
export const isAtTeamsResult = ({ kind, call }: Context): boolean => kind === 'teams' && call?.part === 'result';

export const teamNameAt = ({ teams }: Context, place = 0): string => teams[place]?.name ?? '';

/** The key of the match's period that is on, if one is. */
export function periodOf({ match, isAlone, call }: Context): string | null {
  if (!match) return null;
  return isAlone ? ONLY_PERIOD : call?.part === 'period' ? call.key : null;
}

export const isPeriodOver = (context: Context): boolean =>
  context.match?.periodsOver.includes(periodOf(context) ?? '') ?? false;

export const withMatch = ({ match }: Context, change: (match: Match) => Partial<Match>): Partial<Context> =>
  match ? { match: { ...match, ...change(match) } } : {};

/** Those who may be cast in the open block. */
export const castable = (context: Context): Member[] =>
  presentIn(context.roster).filter(({ id }) => !context.call?.resting.includes(id));

export const withCast = ({ casts }: Context, cast: Cast): Pick<Context, 'cast' | 'casts'> => ({
  cast,
  casts: [...casts, [...cast.players, ...cast.helpers]],
});
