import { browsersLanguage } from '../link/language';
import { connect } from '../link/link';
import { recall } from './memory';

/** Where a seat's token is kept for the next dial. */
export const SEAT = 'make-haste-seat';

export function connectPhone(): void {
  connect({ seat: () => recall(SEAT), language: browsersLanguage, isEager: true });
}

export function connectWithCode(code: string): void {
  history.replaceState(null, '', `#${new URLSearchParams({ code })}`);
  connectPhone();
}
