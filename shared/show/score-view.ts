// The audience's page imports this, so it has no schema.

import type { Timer } from '../util/time';
import { t } from '../words/words';

/** The id of the activity that keeps the score, alone or beside another. */
export const SCORE = 'score';

export interface ScoreRow {
  id: string;
  name: string;
  /** A team's. */
  colour: string | null;
  points: number;
  fouls: number;
  /** In a match, fouls are called so. */
  arePenalties?: true;
  /** Who is in a team. */
  players: string[];
  /** On stage just now. */
  isOn: boolean;
  isOut: boolean;
  isWinner: boolean;
}

/** A match's card, from its drawing to its vote. */
export interface MatchView {
  phase: 'card' | 'huddle' | 'playing' | 'changeover' | 'vote';
  nature: string;
  title: string;
  howMany: string;
  category: string;
  duration: string;
  /** In a compared improvisation, the one that is on or about to be. */
  team: { name: string; colour: string } | null;
  timer: Timer | null;
  /** The latest that was called on this card, or nothing. */
  penalty: string;
}

/** The score as anyone may see it. */
export interface ScoreView {
  kind: 'teams' | 'standing';
  /** What the house is shown. All but `nothing` and `strip` take the whole screen. */
  shows: 'nothing' | 'strip' | 'board' | 'scene' | 'marking' | 'result';
  /** "Round 2 · Scene 1", "Reds 5, Blues 3". */
  title: string;
  /** Who has won, or who has just gone out. */
  news: string;
  /** The result has been given, and the score cannot change. */
  isOver: boolean;
  /** Teams in their own order, or players from first to last. */
  rows: ScoreRow[];
  /** Those who make up the numbers in this game, and are not scored for it. */
  helpers: string[];
  match?: MatchView;
}

export const foulsInWords = (count: number, arePenalties = false): string =>
  arePenalties
    ? t('{count, plural, one {# penalty} other {# penalties}}', { count })
    : t('{count, plural, one {# foul} other {# fouls}}', { count });
