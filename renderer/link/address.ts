import { browsersLanguage } from './language';

/** The phones' server marks its pages. The host's own windows have no mark, and load no cryptography. */
export const isSealed = 'sealed' in document.documentElement.dataset;

/**
 * The code lives in the address, so that one phone can be a player in one tab and the remote in another. It comes
 * after the #, which a browser never sends.
 */
export const codeInAddress = (): string => new URLSearchParams(location.hash.slice(1)).get('code') ?? '';

export const linkAddress = (): string =>
  `ws://${location.host}/link${isSealed ? '' : `${location.search || '?'}&language=${browsersLanguage()}`}`;

/** One WebSocket, and the way to speak on it. */
export interface Connection {
  socket: WebSocket;
  send(text: string): void;
}
