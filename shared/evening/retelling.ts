import type { Game } from '../engine/game';
import { gameForReader } from '../engine/retelling';
import { withRetold } from '../library/retelling';
import { mapOrSame } from '../util/lists';
import { remembering } from '../util/remember';
import type { Games } from './host-and-guest';

const retoldGames = remembering(<One extends Game>(games: One[]): One[] =>
  mapOrSame(games, (game) => gameForReader(game)),
);

/** With their ready material in the reader's language. It is only for showing: moves are made on the games as they are. */
export const forReader = remembering(
  (games: Games): Games =>
    withRetold(games, {
      host: gameForReader(games.host),
      guest: games.guest && gameForReader(games.guest),
      score: games.score && gameForReader(games.score),
      closedGuests: retoldGames(games.closedGuests),
    }),
);
