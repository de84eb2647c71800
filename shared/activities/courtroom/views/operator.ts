import type { For, Moment } from '../../../engine/activity';
import { chipsOf, type Standing, standings } from '../bank';
import { SIDES, type State } from '../context';
import { playerUp } from '../trial';
import { type WaitingJuror, waitingJurors } from '../wagers';
import { type AudienceView, audienceView } from './audience';
import { type Secret, secretOf } from './court';

export interface OperatorView extends For<'operator'> {
  room: AudienceView;
  /** Whoever the court is waiting for. With a phone, they may be choosing on it. */
  up: { chips: number; hasPhone: boolean } | null;
  /** It changes with each round of bets. */
  roundKey: string;
  /** Those who have yet to bet in this round. */
  waiting: WaitingJuror[];
  /** Only while an attorney holds the key. */
  peeked: Secret | null;
  standings: Standing[];
}

export function operatorView(state: State, { phones }: Moment, peek: string | null): OperatorView {
  const { context } = state;
  const side = SIDES.find((one) => one === peek);
  const up = playerUp(state);
  const round = state.matches('betting') ? 'bets' : state.matches('deliberation') && 'raises';
  return {
    room: audienceView(state),
    up: up ? { chips: chipsOf(context, up), hasPhone: phones.includes(up) } : null,
    roundKey: `${context.docket.length} ${round}`,
    waiting: round ? waitingJurors(context, round) : [],
    peeked: secretOf(context, side),
    standings: standings(context),
  };
}
