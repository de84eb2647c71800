import type { Settings } from '../../../shared/documents/settings';
import type { Command } from '../../../shared/engine/activity';
import { type Answers, commandOf, type Offer } from '../../../shared/engine/offer';
import type { CommandOf, StageCommand } from '../../../shared/protocol/commands';
import { wasTaken } from '../../../shared/protocol/messages';
import type { OperatorView } from '../../../shared/protocol/views';
import { currentView, onMessage, sendQuietly } from '../../link/link';
import { isAllowedAnyway, notice, notify } from '../../link/rulings';

export { notify };

onMessage('notice', ({ text }) => notify(text));

/**
 * Sends a command to the stage, shows any ruling on it, and resolves with whether it was taken.
 * A move that breaks a rule names the rule and offers "Allow anyway".
 */
export async function send(command: StageCommand): Promise<boolean> {
  notice.set(null);
  const answer = await sendQuietly(command);
  if (answer.ruling?.kind === 'breach' && (command.type === 'act' || command.type === 'go')) {
    return (await isAllowedAnyway(answer.ruling.reason)) && send({ ...command, allowAnyway: true });
  }
  if (answer.ruling) notify(answer.ruling.reason);
  return wasTaken(answer);
}

export const changeSettings = (changes: Partial<Settings>): Promise<boolean> =>
  send({ type: 'changeSettings', changes });

function runningActivity(): string {
  const place = currentView<OperatorView>()?.place;
  return place?.at === 'run' ? place.activity.id : '';
}

/** Sends a move of the activity on stage. */
export function sendMove<Move extends Command>(move: Move, activity = runningActivity()): Promise<boolean> {
  return send({ type: 'act', activity, command: { ...move } } as CommandOf<'act'>);
}

/** Sends the offer's own command and not its id, which may by now stand for another player's move. */
export function sendOffer(offer: Offer, answers?: Answers): Promise<boolean> {
  return sendMove(commandOf(offer, answers), offer.activity);
}
