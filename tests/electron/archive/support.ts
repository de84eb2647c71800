import { onTestFinished } from 'vitest';
import { NAMES, Theatre, troupeOf } from './theatre';

export async function emptyTheatre(options, disk) {
  const theatre = await new Theatre(options).open(disk);
  onTestFinished(() => theatre.close());
  return theatre;
}

export async function theatreWithTroupe() {
  const theatre = await emptyTheatre();
  await theatre.save('troupe', 'our-troupe', troupeOf(NAMES));
  return theatre;
}

/** The same folder, after a quit and a new start. */
export async function restarted(theatre, disk) {
  await theatre.close();
  return emptyTheatre({ folder: theatre.folder, startsAt: theatre.clock.wall() }, disk);
}
