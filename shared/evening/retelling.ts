import type { Game } from '../engine/game';
import { withRetold } from '../library/retelling';
import { remembering } from '../util/remember';
import type { Games } from './host-and-guest';
import type { Run } from './run';

const retoldGame = remembering(<One extends Game>(game: One): One => {
  const { activity, state } = game;
  const context = activity.retold?.(state.context) ?? state.context;
  return context === state.context ? game : { ...game, state: { ...state, context } };
});

const retoldGames = remembering(<One extends Game>(games: One[]): One[] => {
  const all = games.map((game) => retoldGame(game));
  return all.some((game, place) => game !== games[place]) ? all : games;
});

/** With their ready material in the reader's language. It is only for showing: moves are made on the games as they are. */
const forReader = remembering(
  (games: Games): Games =>
    withRetold(games, {
      host: retoldGame(games.host),
      guest: games.guest && retoldGame(games.guest),
      score: games.score && retoldGame(games.score),
      closedGuests: retoldGames(games.closedGuests),
    }),
);

export function runForReader(run: Run): Run {
  const games = forReader(run.games);
  return games === run.games ? run : Object.create(run, { games: { value: games } });
}
