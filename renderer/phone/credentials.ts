import { connect } from '../link/link';
import { recall, remember } from './memory';

const SEAT = 'make-haste-seat';

export function connectPhone(): void {
  connect({ seat: () => recall(SEAT), isEager: true });
}

export function connectWithCode(code: string): void {
  history.replaceState(null, '', `#${new URLSearchParams({ code })}`);
  connectPhone();
}

/** For the next dial. The link that took the seat has it already. */
export function keepSeat(token: string): void {
  remember(SEAT, token);
}
