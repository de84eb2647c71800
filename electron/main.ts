import { startDesktop } from './shell/desktop';
import { systemClock } from './stage/clock';

void startDesktop({ clock: systemClock, built: __dirname });
