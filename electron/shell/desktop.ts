import { join } from 'node:path';
import { app, dialog } from 'electron';
import { messageOf } from '../../shared/words';
import { type Backstage, openBackstage } from '../backstage';
import type { Clock } from '../stage/clock';
import { dataFolder } from '../storage/data-folder';
import { realDisk } from '../storage/disk';
import { setupAudienceWindow } from './audience-window';
import { setupFiles } from './files';
import { setupMenu } from './menu';
import { listenForFiles } from './open-file';
import { openOperatorWindow } from './operator-window';
import { registerPageScheme, setupPages } from './pages';
import { setupPower } from './power';
import { takeProfile } from './profile';
import { setupSecurity } from './security';
import { setupWindowLinks } from './window-links';

export interface DesktopParts {
  clock: Clock;
  /** The folder that holds the built pages and the preload. */
  built: string;
}

function setupQuit(backstage: Backstage): void {
  app.once('before-quit', (event) => {
    event.preventDefault();
    void backstage.close().finally(() => app.exit());
  });
}

/** Start-up, in order. Resolves with nothing when another copy has the data folder. */
export async function startDesktop({ clock, built }: DesktopParts): Promise<Backstage | undefined> {
  const folder = dataFolder();
  if (!takeProfile(folder)) return void app.exit();
  registerPageScheme();
  const sendFilesTo = listenForFiles();

  const pages = join(built, 'pages');
  const opening = openBackstage({ clock, disk: realDisk(folder), pages });
  const [opened] = await Promise.allSettled([opening, app.whenReady()]);
  if (opened.status === 'rejected') {
    console.error(messageOf(opened.reason));
    dialog.showErrorBox('Make Haste cannot start', messageOf(opened.reason));
    return void app.exit(1);
  }
  const { stage, sharing } = opened.value;
  process.on('uncaughtException', (error) => stage.fault(error));
  process.on('unhandledRejection', (error) => stage.fault(error));

  setupSecurity();
  setupPages(pages);
  const openWindow = setupWindowLinks(stage, join(built, 'preload.cjs'));
  const operator = openOperatorWindow(stage, openWindow);
  setupAudienceWindow(stage, openWindow, operator);
  setupMenu(stage);
  setupPower(stage);
  setupFiles(stage, operator);
  sendFilesTo((path) => sharing.receive(path));
  setupQuit(opened.value);
  return opened.value;
}
