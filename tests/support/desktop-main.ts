// The product's own start-up, handed a clock that the tests can move.
import { join } from 'node:path';
import { startDesktop } from '../../electron/shell/desktop';
import { lastRevisionOf } from './checks/last-revision';
import { hurry } from './hurry';
import { movableClock } from './movable-clock';

const clock = movableClock({ isLive: true });
globalThis.rehearsal = {
  clock,
  hurry,
  lastRevisionOf,
  backstage: startDesktop({ clock, built: join(process.cwd(), 'out') }),
};
