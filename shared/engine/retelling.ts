import { dequal } from 'dequal';
import { mapObjects } from '../library/references';
import { retold, withRetold } from '../library/retelling';
import { remembering } from '../util/remember';
import type { Activity, Description } from './activity';
import type { Game } from './game';

const retoldSetup = (setup: unknown, { shelves }: Activity): unknown =>
  mapObjects(setup, (holder) =>
    shelves.reduce((rest, shelf) => {
      const { copyField, idField } = shelf;
      return copyField ? withRetold(rest, { [copyField]: retold(rest[copyField], shelf, rest[idField]) }) : rest;
    }, holder),
  );

const describedAgain = remembering((first: Description, activity: Activity, setup: unknown, heads: number) => {
  const description = activity.describe(retoldSetup(setup, activity), heads);
  return dequal(description, first) ? first : description;
});

/** With its ready material in the reader's language. It is only for showing. */
export const gameForReader = remembering(<One extends Game>(game: One): One => {
  const { activity, state, description, setup, heads } = game;
  const context = activity.retold?.(state.context) ?? state.context;
  const changes = {
    state: withRetold(state, { context }),
    description: describedAgain(description, activity, setup, heads),
  };
  return withRetold(game, changes as Partial<One>);
});
