import type { ListedGame } from '../../../shared/evening/guests';
import { onMessage } from '../../link/link';
import { createSignal, useSignal } from '../../link/signal';

const games = createSignal<ListedGame[]>([]);
onMessage('games', (message) => games.set(message.games));

/** Every particular game that a host may open, ready or the troupe's own. */
export const useGuestGames = (): ListedGame[] => useSignal(games);
