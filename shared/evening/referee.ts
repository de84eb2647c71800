import type { Entry } from '../documents/journal';
import type { Command, Moment, Seat } from '../engine/activity';
import { fromSeat } from '../engine/rules';
import { type Reason, type Ruling, refuse, rulingOf } from '../engine/ruling';
import { parseInput } from '../protocol/parse-input';
import { t } from '../words/words';
import { asHost } from './host';
import { type Games, gameOf, isRosterCommand } from './host-and-guest';
import { forReader } from './retelling';
import { isScoreClosed } from './score';

export interface MoveRequest {
  activity: string;
  command: Command;
  /** The sender's seat, when a player's phone asks. */
  seat?: Seat | undefined;
  allowAnyway?: boolean | undefined;
}

/** Without an entry, the ruling says why not. With one, a ruling is advice. */
export type Verdict = { entry: Entry; ruling: Ruling | null } | { entry: null; ruling: Ruling };

const refused = (reason: Reason): Verdict => ({ entry: null, ruling: refuse(reason) });

/** Decides whether a command may enter the journal. It changes nothing. */
export function judge(games: Games, request: MoveRequest, moment: Moment): Verdict {
  const verdict = verdictOn(games, request, moment);
  const { ruling } = verdict;
  if (!ruling) return verdict;
  // A reason may name a card or a block, so it is found again in each reader's own material.
  const reason = (): string => {
    const own = verdictOn(forReader(games), request, moment).ruling;
    return (own?.kind === ruling.kind ? own : ruling).reason;
  };
  return { ...verdict, ruling: rulingOf(ruling.kind, reason) };
}

function verdictOn(games: Games, request: MoveRequest, moment: Moment): Verdict {
  const game = gameOf(games, request.activity);
  if (!game) return refused(() => t('That game is over.'));
  const { score } = games;
  if (game === score && isScoreClosed(games, moment)) return refused(() => t('The result has been given.'));
  const { activity, state } = game;
  const { seat } = request;
  const host = asHost(activity);
  const whole = host ? host.inFull(state, request.command, moment) : request.command;
  if (!whole) return refused(() => t('Things have moved on since that offer. Look again.'));
  const { data: command, problem } = parseInput(activity.commandSchema, fromSeat(whole, seat));
  if (!command) return refused(problem);
  if (seat !== undefined && !activity.phoneMay(state, command, seat, moment)) {
    return refused(() => t('That is not yours to do just now.'));
  }
  const ruling =
    host?.reviewForGuests(state, command, games.invitable) ??
    activity.review(state, command, moment) ??
    // An arrival reaches the score too.
    (score && isRosterCommand(command) ? score.activity.review(score.state, command, moment) : null);
  if (ruling?.kind === 'refused') return { entry: null, ruling };

  const entry = {
    type: 'press' as const,
    at: moment.now,
    wall: moment.wall,
    activity: activity.id,
    command: { ...command },
  };
  if (ruling?.kind !== 'breach') return { entry, ruling };
  if (request.allowAnyway) return { entry: { ...entry, allowed: ruling.reason }, ruling: null };
  return { entry: null, ruling };
}
