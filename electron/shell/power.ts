import { powerMonitor, powerSaveBlocker } from 'electron';
import { hold } from '../stage/show-commands';
import type { Stage } from '../stage/stage';

/** The display stays awake for the whole of a run, held or not, and a shut lid holds the run. */
export function setupPower(stage: Stage): void {
  let blocker: number | null = null;
  stage.beforePublish(() => {
    if (stage.desk.live && blocker === null) blocker = powerSaveBlocker.start('prevent-display-sleep');
    if (!stage.desk.live && blocker !== null) {
      powerSaveBlocker.stop(blocker);
      blocker = null;
    }
  });
  powerMonitor.on('suspend', () => hold(stage, 'sleep'));
}
