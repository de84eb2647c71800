import { connect } from '../link/link';

const SEAT = 'make-haste-seat';
/** Private browsing may refuse storage. The seat then lasts until the page is closed. */
let seatInMemory = '';

function storedSeat(): string {
  try {
    return localStorage.getItem(SEAT) ?? seatInMemory;
  } catch {
    return seatInMemory;
  }
}

/** The code lives in the address, so that one phone can be a player in one tab and the remote in another. */
export const codeInAddress = (): string => new URLSearchParams(location.search).get('code') ?? '';

export function knock(): void {
  connect({ query: new URLSearchParams({ code: codeInAddress(), seat: storedSeat() }).toString(), isEager: true });
}

export function knockWithCode(code: string): void {
  history.replaceState(null, '', `?${new URLSearchParams({ code })}`);
  knock();
}

export function keepSeat(token: string): void {
  seatInMemory = token;
  try {
    localStorage.setItem(SEAT, token);
  } catch {
    // It is still in memory.
  }
  knock();
}
