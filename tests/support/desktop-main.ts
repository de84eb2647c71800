// The product's own start-up, handed a clock that the tests can move.
import { join } from 'node:path';
import { startDesktop } from '../../electron/shell/desktop';
import { lastRevisionOf } from './checks/last-revision';
import { movableClock } from './movable-clock';

const clock = movableClock({ isLive: true });
globalThis.rehearsal = { clock, lastRevisionOf, backstage: startDesktop({ clock, built: join(process.cwd(), 'out') }) };
