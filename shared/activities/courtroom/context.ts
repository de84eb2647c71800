import { type Seat, SHARED_PHONE } from '../../engine/moment';
import { movesOf, type StateOf } from '../../engine/move';
import type { Member, PlayerId } from '../../people/roster';
import type { Wishes } from '../../people/wishes';
import type { RunTime } from '../../util/time';
import { type Message, msg, t } from '../../words/words';
import type { Card, DeckName } from './content/cards';
import type { STEPS } from './content/wording';
import type { Setup } from './setup';

/** In the order in which they act. */
export const SIDES = ['defence', 'prosecution'] as const;
export type Side = (typeof SIDES)[number];
export const otherSide = (side: Side): Side => (side === 'defence' ? 'prosecution' : 'defence');

/** A face-up card by its place, or the Surprise Witness. */
export type Target = number | 'witness';

export interface Hand {
  attorney: PlayerId;
  stake: number;
  /** Face down, and the attorney's secret. */
  witness: Card;
  faceUp: Card[];
  struck: Target | null;
  hasRested: boolean;
  hasHadObjection: boolean;
}

export type Bet = { player: PlayerId } & Record<Side, number>;

export type Round = 'bets' | 'raises';

export type Argument = 'call' | 'rest' | 'object' | 'decline';

/** The latest thing that was said in court. */
type News = { at: RunTime } & (
  | { kind: 'bet' | 'raise'; bet: Bet }
  | { kind: 'table' }
  | { kind: Argument; side: Side }
);

export interface Case {
  judge: PlayerId;
  hands: Record<Side, Hand>;
  deck: Card[];
  bets: Bet[];
  /** Made in deliberation. Standing pat is a raise of nothing. */
  raises: Bet[];
  /** Who called a witness or rested last. */
  lastToAct: Side;
  news: News | null;
  startedAt: RunTime;
}

export interface Payment {
  player: PlayerId;
  staked: number;
  paid: number;
}

interface ClosedCase extends Case {
  /** Null after a mistrial. */
  winner: Side | null;
  ledger: Payment[];
  endedAt: RunTime;
}

export interface Context {
  setup: Setup;
  /** In the order of their seats: each has the next on their left. */
  roster: Member[];
  wishes?: Wishes;
  /** The latest draw for Judge. */
  draw: { player: PlayerId; card: Card }[];
  drawsMade: number;
  open: Case | null;
  docket: ClosedCase[];
}

export interface Choices {
  seats(players: PlayerId[], wishes: Wishes): PlayerId[];
  /** The seats of those present, when a latecomer's usual one breaks a wish. */
  place(players: PlayerId[], latecomer: PlayerId, wishes: Wishes): PlayerId[];
  deck(name: DeckName): Card[];
  /** A card for each of those who draw for Judge. */
  draw(name: DeckName, count: number): Card[];
}

export type Phase = keyof typeof STEPS;
type PlayersCue = 'bet' | 'witness' | 'rest' | 'objection';

export interface Courtroom {
  context: Context;
  choices: Choices;
  phase: Phase;
  tag: 'ended';
  deadline: never;
  cue: PlayersCue | 'draw' | 'case-start' | 'all-rise' | 'reveal' | 'verdict' | 'payout' | 'standings' | 'adjourn';
}

export type State = StateOf<Courtroom>;
/** The app is the dealer and the bank, so no ruling is a mere breach that the operator could allow. */
export const move = movesOf<Courtroom>();

export const ADJOURNED = msg('The court has adjourned.');
export const unlessAdjourned = (reason: Message) => (state: State) =>
  state.hasTag('ended') ? t(ADJOURNED) : t(reason);
export const isOwnPhone = (_: State, seat: Seat): boolean => seat !== SHARED_PHONE;
