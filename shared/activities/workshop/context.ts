import type { Guest } from '../../engine/activity';
import { movesOf, type StateOf } from '../../engine/move';
import type { Share } from '../../people/class-wishes';
import { type Member, type PlayerId, presentIn } from '../../people/roster';
import type { Duration, Instant, RunTime, TimeOfDay, Timer } from '../../util/time';
import { type Message, msg, t } from '../../words/words';
import type { SuggestionKind } from './content/suggestions';
import type { Group } from './groups/groups';
import { type Block, type DrillBlock, eveningOf, type Plan, type TurnsBlock } from './plan/plan';
import { roundsOf, type Step, stepsOf } from './timing/lengths';

export interface Place {
  round: number;
  step: number;
}

export interface Progress {
  openedAt: RunTime;
  /** Set while another block has cut in. */
  pausedAt: RunTime | null;
  /** Null while the instructions are up, and in an untimed block. */
  place: Place | null;
  timer: Timer;
  /** In a block that runs until its fixed end: the time of day less the run time, when the timer was set. */
  clockOffset?: Duration;
  /** A drill's groups for this round, or every turn's group in order. */
  groups: Group[];
  /** How far the lead has been passed round, from 0 to 1. */
  leadShare: number;
  /** Who plays a block that is not for everyone. */
  players?: PlayerId[] | undefined;
}

/** A block in today's running order. */
export interface Item {
  id: string;
  planned: Block;
  /** As Catch up has left it. */
  block: Block;
  /** The leader skipped it, or Catch up dropped it. Either way it can be put back. */
  out: 'skipped' | 'dropped' | null;
  isAdded: boolean;
  /** The instants of its fixed times, if the plan gave it any. */
  fixed?: { start?: Instant; end?: Instant };
  progress: Progress | null;
  /** For a block that is not for everyone: who it is for, and how many that makes just now. */
  share?: Share | undefined;
  heads?: number | undefined;
}

export type OpenItem = Item & { progress: Progress };
export type PastItem = Item & { actual: Duration; wasLeftPartWay: boolean };

export interface Suggested {
  kind: SuggestionKind | 'typed';
  text: string;
}

export interface Context {
  rulesVersion: number;
  plan: Plan;
  planId: string | null;
  guests: Guest[];
  isQuickTimer: boolean;
  /** When the first block opened. */
  begunAt: Instant | null;
  finishAt: Instant | null;

  past: PastItem[];
  current: OpenItem | null;
  ahead: Item[];
  isBellMuted: boolean;

  roster: Member[];
  sittingOut: PlayerId[];
  apart: [PlayerId, PlayerId][];
  together?: [PlayerId, PlayerId][];
  met: Group[];
  /** A turn that was cut into has a second entry, which adds to its time but is not another turn. */
  turns: { group: Group; from: RunTime; to: RunTime | null; isResumed?: true }[];

  /** The latest, with the earlier ones that are still up. */
  suggestion: (Suggested & { others?: Suggested[] }) | null;
  suggested: string[];
}

export interface Choices {
  groups(context: Context, block: DrillBlock | TurnsBlock, turnsInGames?: Record<PlayerId, number>): Group[];
  /** The open block's groups, fitted to who is taking part. */
  mendedGroups(context: Context, item: OpenItem, isNewRound: boolean): Group[];
  /** Who plays a block that is not for everyone. Those who already do stay in it. */
  players(context: Context, item: OpenItem, turnsInGames?: Record<PlayerId, number>): PlayerId[];
  suggestion(kind: SuggestionKind, used: string[]): string;
  finishAt(time: TimeOfDay, from: Instant): Instant;
  /** A block's fixed time, on the day that is nearest to when the plan would reach it. */
  fixedAt(time: TimeOfDay, near: Instant): Instant;
  /** What a quick timer's text means. */
  timer(text: string): { rounds: number; seconds: number };
}

export type Phase = 'ready' | 'untimed' | 'game' | 'explaining' | 'counting' | 'warned' | 'overtime' | 'ended';

export interface Workshop {
  context: Context;
  choices: Choices;
  phase: `live.${
    | Exclude<Phase, 'counting' | 'warned' | 'ended'>
    | `running${'' | '.counting'}`
    | 'explaining.untilTimeIsUp'}`;
  tag: 'transient' | 'endable' | 'ended';
  deadline: 'warningIsDue' | 'timeIsUp' | 'leadPasses' | 'holdEnds';
  cue: 'block-start' | 'block-end' | 'step' | 'lead' | 'warning' | 'workshop-end';
}

export type State = StateOf<Workshop>;

export function phaseOf(state: State): Phase {
  if (state.matches('live.running')) return state.matches('live.running.counting') ? 'counting' : 'warned';
  const others = ['ready', 'untimed', 'game', 'explaining', 'overtime'] as const;
  return others.find((phase) => state.matches(`live.${phase}`)) ?? 'ended';
}

export const unlessEnded =
  (reason: Message) =>
  (state: State): string =>
    state.hasTag('ended')
      ? t(
          '{evening, select, workshop {The workshop has ended.} rehearsal {The rehearsal has ended.} other {The show has ended.}}',
          { evening: eveningOf(state.context.plan) },
        )
      : t(reason);

const plainMove = movesOf<Workshop>();
export const move: typeof plainMove = (parts) =>
  plainMove({ notNow: unlessEnded(msg('That cannot be done just now.')), ...parts });

export function itemOf(block: Block, number: number, isAdded: boolean): Item {
  return { id: `item-${number}`, planned: block, block, out: null, isAdded, progress: null };
}

export const itemsLeft = ({ current, ahead }: Context): Item[] => (current ? [current, ...ahead] : ahead);

export function takingPart({ roster, sittingOut }: Context): PlayerId[] {
  return presentIn(roster).flatMap(({ id }) => (sittingOut.includes(id) ? [] : id));
}

export const headsIn = (context: Context): number => takingPart(context).length;
export const nextItem = ({ ahead }: Context): Item | undefined => ahead.find(({ out }) => !out);

export function roundsIn({ block, progress, heads: own }: Item, heads: number): number {
  return block.kind === 'turns' && progress ? progress.groups.length : roundsOf(block, own ?? heads);
}

export function stepAt(block: Block, place: Place | null): Step | undefined {
  return place ? stepsOf(block, place.round)[place.step] : undefined;
}

/** The step that follows, or null at the block's end. */
export function nextPlace(item: OpenItem): Place | null {
  const { round, step } = item.progress.place ?? { round: 0, step: -1 };
  const later = stepsOf(item.block, round).findIndex(({ seconds }, index) => index > step && seconds > 0);
  if (later >= 0) return { round, step: later };
  return round + 1 < roundsIn(item, 0) ? { round: round + 1, step: 0 } : null;
}

export function withProgress(item: OpenItem, changes: Partial<Progress>): OpenItem {
  return { ...item, progress: { ...item.progress, ...changes } };
}

export const turnsOf = ({ turns }: Context, player: PlayerId): number =>
  turns.filter(({ group, isResumed }) => !isResumed && group.includes(player)).length;
