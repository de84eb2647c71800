import type { BrowserWindow } from 'electron';
import { type Backstage, openBackstage } from '../backstage';
import type { Clock } from '../stage/clock';
import { realDisk } from '../storage/disk';
import { setupAudienceWindow } from './audience-window';
import { setupFiles } from './files';
import { setupMenu } from './menu';
import { setupPower } from './power';
import { setupQuitting } from './quitting';
import { linkWindow } from './window-links';

interface Parts {
  clock: Clock;
  folder: string;
  pages: string;
  preload: string;
  operator: BrowserWindow;
}

/** The rest of start-up, once the operator's window is on its way. */
export async function setupStage({ clock, folder, pages, preload, operator }: Parts): Promise<Backstage> {
  const backstage = await openBackstage({ clock, disk: realDisk(folder), pages });
  const { stage } = backstage;
  process.on('uncaughtException', (error) => stage.fault(error));
  process.on('unhandledRejection', (error) => stage.fault(error));

  linkWindow(stage, operator, 'operator');
  setupAudienceWindow(stage, preload, operator);
  setupMenu(stage);
  setupPower(stage);
  setupFiles(stage, operator);
  setupQuitting(backstage, operator);
  return backstage;
}
