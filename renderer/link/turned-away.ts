import type { TurnAway } from '../../shared/protocol/messages';
import { type Message, msg, t } from '../../shared/words/words';

const REASONS: Record<TurnAway, Message> = {
  noCode: msg('Type the code from the screen.'),
  wrongCode: msg('That is not tonight’s code. Check it, and try again.'),
  barred: msg('Too many wrong codes. Wait a minute, then try again.'),
  full: msg('Too many phones are connected. Ask the operator.'),
  noToken: msg('This link is not complete. Open the whole address that was printed at start-up.'),
  partLost: msg('Part of this page did not arrive. Reload it.'),
};

export const whyTurnedAway = (reason: TurnAway): string => t(REASONS[reason]);
