import { powerMonitor, powerSaveBlocker } from 'electron';
import { hold } from '../stage/run/presses';
import type { Stage } from '../stage/stage';

type StageParts = Pick<Stage, 'clients' | 'evening' | 'guard' | 'live' | 'moment' | 'onPublish' | 'publish'>;

/** The display stays awake for the whole of a run, held or not, and a shut lid holds the run. */
export function setupPower(stage: StageParts): void {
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
