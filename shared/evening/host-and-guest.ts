import type { JournalHeader, NewHeader } from '../documents/journal';
import type { RecordPart } from '../documents/record';
import {
  type Activity,
  type AfterHold,
  type CastSize,
  type Command,
  type Deadline,
  fewestFor,
  type GuestRules,
  type Moment,
  type Stamped,
} from '../engine/activity';
import { AS_RELEASED, type Decisions } from '../engine/choices';
import type { Cue } from '../engine/cue';
import { beginGame, type Game, hasEnded, recordPartOf, sendTo } from '../engine/game';
import { seedRandom } from '../engine/random';
import { gameForReader } from '../engine/retelling';
import { presentIn, type RosterCommand } from '../people/roster';
import type { Wishes } from '../people/wishes';
import type { Instant, RunTime } from '../util/time';
import { filledUp, guestsOf, namesOfGuests } from './guests';
import { asHost, type Invitation, showOf } from './host';
import { isScorer, type Scorer } from './scoring';

/** With a `turn`, the score has cast it. */
type GuestGame = Game & { key: string; turn?: number | undefined };

export type ScoreGame = Game & { activity: Scorer };

/** All that a run has on: its own activity, any game that it has opened inside it, and any score beside them. */
export interface Games {
  host: Game;
  guest: GuestGame | null;
  score: ScoreGame | null;
  pastGuests: RecordPart[];
  /** The same games as they were left, for their scenes. */
  closedGuests: (GuestGame & { closedAt: RunTime })[];
  invitable: GuestRules[];
}

/** What is needed to open a game. */
export interface Programme {
  header: NewHeader & Partial<JournalHeader>;
  activities: readonly Activity[];
}

export const isRosterCommand = (command: Command): command is RosterCommand =>
  command.type === 'arrive' || command.type === 'leave';

/** The guest in the host's open block, or the score during a period of a match. */
export const innerGame = ({ guest, score }: Games): Game | null =>
  guest ?? (score?.activity.scoring.hasStage(score.state) ? score : null);

/** The activity that the room is watching. */
export const onStage = (games: Games): Game => innerGame(games) ?? games.host;

/** What is on just now, in its reader's words. */
export function titleOnStage(games: Games, now: RunTime, wall: Instant): string {
  const { activity, state } = gameForReader(onStage(games));
  return activity.summary(state, { now, wall, phones: [] }).title;
}

export function gameOf(games: Games, activity: string): Game | undefined {
  return [games.host, games.guest, games.score].find((game): game is Game => game?.activity.id === activity);
}

function playable<One extends Activity>(activity: One | undefined, rulesVersion = 0): One {
  if (activity && activity.rulesVersion >= rulesVersion) return activity;
  throw new Error('was played in a newer Make Haste. Update this one to open it.');
}

const activityFor = ({ activities }: Programme, id: string, rulesVersion?: number): Activity =>
  playable(
    activities.find((one) => one.id === id),
    rulesVersion,
  );

export function openGames(programme: Programme, decisions: Decisions): Games {
  const { activity, rulesVersion, players, setup, seed, startedAt, wishes: classWishes } = programme.header;
  const host = activityFor(programme, activity, rulesVersion);
  // A game that is newer than the run has no set-up in its journal.
  const invitable = guestsOf(host, programme.activities).filter(({ id }) => id in programme.header.guests);
  const wishes = classWishes && { apart: classWishes.apart, together: classWishes.together, turns: {} };
  const guests = namesOfGuests(invitable);
  const opening = { players, setup, guests, wishes, classWishes, rulesVersion, at: 0, wall: startedAt };
  const game = beginGame(host, opening, seed, decisions);
  const kept = isScorer(host) ? undefined : showOf(host, setup).score;
  const { scoreRulesVersion = 1 } = programme.header;
  const beside = { ...opening, setup: { score: kept, isBeside: true }, rulesVersion: scoreRulesVersion };
  const scorer = kept && kept.kind !== 'none' && playable(programme.activities.find(isScorer), scoreRulesVersion);
  const score = scorer ? { ...beginGame(scorer, beside, seed, decisions), activity: scorer } : null;
  return { host: game, guest: null, score, pastGuests: [], closedGuests: [], invitable };
}

export const guestParts = ({ guest, pastGuests }: Games, now: RunTime): RecordPart[] =>
  guest ? [...pastGuests, recordPartOf(gameForReader(guest), now)] : pastGuests;

function withTurnsIn(parts: readonly RecordPart[], before: Wishes['turns']): Wishes['turns'] {
  const all = { ...before };
  for (const { id, turns } of parts.flatMap(({ participation }) => participation.players))
    all[id] = (all[id] ?? 0) + turns;
  return all;
}

/** Its defaults are filled in once and kept in the journal, as those of a run's own set-up are. */
function withDefaults({ setupSchema }: Activity, setup: unknown, decisions: Decisions): unknown {
  const frame = { id: 'invitation', choosers: { setup: () => setupSchema.parse(setup) } };
  return decisions.during(frame, seedRandom(0), (choose) => choose.setup?.())[0];
}

function sizeOfGame(programme: Programme, { activity: host, state }: Game): CastSize | null {
  const invitation = asHost(host)?.invitation(state);
  if (!invitation) return null;
  const { describe, fewestPlayers, setupSchema } = activityFor(programme, invitation.activity);
  const setup = setupSchema.safeParse(invitation.setup ?? programme.header.guests[invitation.activity]?.setup).data;
  const { fewest = 0, most = Infinity } = (setup !== undefined && describe(setup, fewestPlayers).castSize) || {};
  return { fewest: Math.max(fewest, fewestPlayers), most: Math.max(most, fewestPlayers) };
}

/** The host's invitation, narrowed to the players whom the score has cast. */
function invitationIn({ host, score }: Games): (Invitation & Pick<GuestGame, 'turn'>) | null {
  const invitation = asHost(host.activity)?.invitation(host.state) ?? null;
  const lineUp = score?.activity.scoring.lineUp(score.state);
  if (!invitation || !lineUp) return invitation;
  const { turn, players: cast } = lineUp;
  const here = presentIn(host.activity.roster(host.state));
  return cast && { ...invitation, turn, players: here.filter(({ id }) => cast.includes(id)) };
}

function withInvitedGuest(
  programme: Programme,
  games: Games,
  { at, wall }: Stamped<Command>,
  decisions: Decisions,
): Games {
  const invitation = invitationIn(games);
  if (invitation?.key === games.guest?.key && invitation?.turn === games.guest?.turn) return games;
  const pastGuests = guestParts(games, at);
  const closedGuests = games.guest ? [...games.closedGuests, { ...games.guest, closedAt: at }] : games.closedGuests;
  if (!invitation) return { ...games, guest: null, pastGuests, closedGuests };

  const { guests, chosen, wishes: classWishes } = programme.header;
  const rules = guests[invitation.activity];
  if (!rules) throw new Error(`This run was begun without a set-up for “${invitation.activity}”.`);
  const { rulesVersion } = rules;
  const activity = activityFor(programme, invitation.activity, rulesVersion);
  // Release 0.1.0 wrote `{}` for a guest that was to have its defaults.
  const setup = {
    ...(chosen === AS_RELEASED && activity.released?.defaults),
    ...((invitation.setup ? withDefaults(activity, invitation.setup, decisions) : rules.setup) as object),
  };
  const players = filledUp(invitation.players, fewestFor(activity, setup));
  const wishes = invitation.wishes && { ...invitation.wishes, turns: withTurnsIn(pastGuests, invitation.wishes.turns) };
  const seed = programme.header.seed + pastGuests.length + 1;
  const opening = { players, setup, guests: [], wishes, classWishes, rulesVersion, at, wall };
  const guest = beginGame(activity, opening, seed, decisions);
  return { ...games, guest: { ...guest, key: invitation.key, turn: invitation.turn }, pastGuests, closedGuests };
}

/** Someone who sits a game out is not in it, and so cannot leave it. Nobody walks into one that the score has cast. */
function isAffectedBy({ activity, state, turn }: Game & Pick<GuestGame, 'turn'>, command: RosterCommand): boolean {
  if (command.type === 'arrive') return turn === undefined;
  return presentIn(activity.roster(state)).some(({ id }) => id === command.player);
}

/** A game that is still on or was given up, or one that the score has more turns of. */
function hasUnfinishedGame({ guest, score }: Games, { at, wall }: Stamped<Command>): boolean {
  if (guest && (!hasEnded(guest) || guest.activity.record(guest.state, at).isCutShort)) return true;
  return !!score?.activity.next(score.state, { now: at, wall, phones: [] });
}

/** Arrivals and departures reach every activity; any other event reaches the one that is named. */
export function advanceGames(
  programme: Programme,
  games: Games,
  activity: string,
  event: Stamped<Command>,
  decisions: Decisions,
): { games: Games; cues: Cue[] } {
  const cues: Cue[] = [];
  const turnsInGames = (): Wishes['turns'] => withTurnsIn(guestParts(games, event.at), {});
  const sent = <P extends Game>(game: P, told: Stamped<Command>): P => {
    const outcome = sendTo(game, told, decisions);
    cues.push(...outcome.cues);
    return { ...game, ...outcome.game };
  };
  const advanced = <P extends Game>(game: P, more?: object): P => {
    const isForIt = isRosterCommand(event) ? isAffectedBy(game, event) : game.activity.id === activity;
    return isForIt ? sent(game, { ...event, turnsInGames, ...more }) : game;
  };
  const host = advanced(games.host, { isGameUnfinished: () => hasUnfinishedGame(games, event) });
  const scored = (before: ScoreGame): ScoreGame => {
    const call = asHost(host.activity)?.scoreCall(host.state) ?? null;
    const game = { sizeOfGame: () => sizeOfGame(programme, host), secondsOfBlock: call?.seconds };
    const score = advanced(before, game);
    if (call?.key === score.activity.scoring.callOf(score.state)?.key) return score;
    const following = { type: 'follow', call, at: event.at, wall: event.wall, ...game };
    return sent(score, following);
  };
  const next = {
    ...games,
    host,
    guest: games.guest && advanced(games.guest),
    score: games.score && scored(games.score),
  };
  return { games: withInvitedGuest(programme, next, event, decisions), cues };
}

export const pendingIn = ({ host, guest, score }: Games): ((Deadline | AfterHold) & { activity: string })[] =>
  [host, guest ?? [], score ?? []]
    .flat()
    .flatMap(({ activity, state }) => activity.deadlines(state).map((due) => ({ ...due, activity: activity.id })));

export const earliestDeadline = (games: Games): (Deadline & { activity: string }) | undefined =>
  pendingIn(games)
    .filter((due) => due.at !== 'afterHold')
    .sort((a, b) => a.at - b.at)[0];

export interface NextStep {
  activity: string;
  command: Command;
  label: string;
}

export function nextStepOf({ activity, state }: Pick<Game, 'activity' | 'state'>, moment: Moment): NextStep | null {
  const command = activity.next(state, moment);
  return command && { activity: activity.id, command, label: activity.labelOf(state, command) };
}

/** GO belongs to the guest until its game has ended, and then to the score while it has more of this block to play. */
export function gameWithGo({ host, guest, score }: Games, moment: Moment): Game {
  if (guest && !hasEnded(guest)) return guest;
  return !hasEnded(host) && score?.activity.next(score.state, moment) ? score : host;
}

export function nextStep(games: Games, moment: Moment): NextStep | null {
  return nextStepOf(gameWithGo(games, moment), moment);
}
