import type { Command, Seat } from '../../../shared/engine/activity';
import type { Press } from '../../../shared/evening/history';
import { asHost } from '../../../shared/evening/host';
import { gameOf, isRosterCommand } from '../../../shared/evening/host-and-guest';
import { judge, type MoveRequest } from '../../../shared/evening/referee';
import type { HoldCause } from '../../../shared/evening/stage-chart';
import type { Rounds } from '../../../shared/importing/timer';
import type { Answer } from '../../../shared/protocol/messages';
import { SECOND } from '../../../shared/util/time';
import { t } from '../../../shared/words/words';
import type { Client } from '../clients';
import { refusal } from '../handlers';
import type { Parts, Pressing } from '../parts';
import type { Evening } from './evening';

export const NO_RUN = refusal(() => t('Nothing is running just now.'));
export const GAME_HELD = refusal(() => t('The game is on Hold.'));
export const GIVING_NOTES = refusal(() => t('Notes are being given. The game goes on when they end.'));

export const mayAllowBreach = ({ viewer }: Client): boolean => viewer.role === 'operator' || viewer.role === 'remote';

export const seatOf = ({ viewer }: Client): Seat | undefined => (viewer.role === 'player' ? viewer.seat : undefined);

/** A request that does not say what its sender saw is never stale. */
export function refusalIfStale(
  stage: Parts<Pressing>,
  topic: string | null,
  sender: Client,
  seen?: number,
): Answer | null {
  if (seen === undefined) return null;
  const revision = stage.clients.isCurrent(sender, seen) ? Number.POSITIVE_INFINITY : seen;
  const objection = stage.guard.objection({ topic, seen: revision, sender, hasSeat: seatOf(sender) !== undefined });
  return objection ? refusal(() => t(objection)) : null;
}

export function startSideTimer(evening: Evening, { rounds, seconds }: Rounds): undefined {
  const timer = { start: evening.live?.now ?? 0, length: seconds * SECOND, roundsLeft: rounds - 1 };
  evening.send({ type: 'startTimer', timer });
}

/** Every move, from any source, enters the run here. */
export function press(
  stage: Parts<Pressing>,
  { inTroupe, isJoined, ...request }: MoveRequest & Pick<Press, 'inTroupe' | 'isJoined'>,
  sender: Client,
  seen?: number,
): Answer {
  const { live } = stage;
  if (!live) return NO_RUN;
  const { games, notebook } = live.run;
  if (notebook.isInReview && !isRosterCommand(request.command as Command)) return GIVING_NOTES;
  const { activity: host, state } = games.host;
  const beside = request.seat === undefined && asHost(host)?.quickTimer.beside(state, request.command);
  if (beside) return startSideTimer(stage.evening, beside) ?? {};
  const { entry, ruling } = live.run.inOwnLanguage(() => judge(games, request, stage.moment));
  const answer = ruling ? { ruling } : {};
  // A stale breach is refused too, or the operator would be asked to allow it.
  const wanted = entry ?? judge(games, { ...request, allowAnyway: true }, stage.moment).entry;
  const activity = gameOf(games, request.activity)?.activity;
  if (!activity || wanted?.type !== 'press') return answer;
  const stale = refusalIfStale(stage, activity.topicOf(wanted.command, request.seat), sender, seen);
  if (stale || !entry) return stale ?? answer;
  live.enter({ ...entry, ...(inTroupe && { inTroupe }), ...(isJoined && { isJoined }) });
  stage.guard.notePress(activity.topicOf(wanted.command), sender);
  return answer;
}

export function hold(stage: Parts<Pressing>, cause: HoldCause): void {
  const { evening } = stage;
  if (!evening.state.can({ type: 'hold', cause }) || evening.isHeld) return;
  evening.send({ type: 'hold', cause });
  stage.publish([{ name: 'hold', sound: null }]);
}
