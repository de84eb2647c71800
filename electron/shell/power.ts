import { powerMonitor, powerSaveBlocker } from 'electron';
import type { Parts, Pressing } from '../stage/parts';
import { hold } from '../stage/run/presses';

/** The display stays awake for the whole of a run, held or not, and a shut lid holds the run. */
export function setupPower(stage: Parts<Pressing | 'onPublish'>): void {
  let blocker: number | null = null;
  stage.onPublish(({ place }) => {
    if (place.at === 'run') blocker ??= powerSaveBlocker.start('prevent-display-sleep');
    else if (blocker !== null) {
      powerSaveBlocker.stop(blocker);
      blocker = null;
    }
  });
  powerMonitor.on('suspend', () => hold(stage, 'sleep'));
}
