import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { app, dialog, Menu } from 'electron';
import { messageOf } from '../../shared/util/text';
import { setLanguage, t } from '../../shared/words/words';
import { readCataloguesIn } from '../catalogues';
import type { Clock } from '../stage/clock';
import type { Services } from '../start-up';
import { dataFolder } from '../storage/data-folder';
import { listenForFiles } from './open-file';
import { registerPageScheme, setupPages } from './pages';
import { takeProfile } from './profile';
import { sandboxRefusal } from './sandbox';
import { setupSecurity } from './security';
import { openOperatorWindow } from './windows';

const LONGEST_WAIT = 1000;

export interface DesktopParts {
  clock: Clock;
  /** The folder that holds the built pages and the preload. */
  built: string;
}

function giveUp(reason: string): undefined {
  console.error(reason);
  dialog.showErrorBox(t('Make Haste cannot start'), reason);
  app.exit(1);
}

/** Start-up, in order. Resolves with nothing when another copy has the data folder. */
export async function startDesktop({ clock, built }: DesktopParts): Promise<Services | undefined> {
  const folder = dataFolder();
  const [pages, preload] = [join(built, 'pages'), join(built, 'preload.cjs')];
  if (!takeProfile(folder)) return void app.exit();
  // The pages use no network, so Chromium needs no process for one. The feature has had two names.
  app.commandLine.appendSwitch('enable-features', 'NetworkServiceInProcess,NetworkServiceInProcess2');
  // Without it, Chromium on Linux has no voices.
  app.commandLine.appendSwitch('enable-speech-dispatcher');
  // Electron would otherwise build a menu of its own first.
  Menu.setApplicationMenu(null);
  registerPageScheme();
  const sendFilesTo = listenForFiles();

  await app.whenReady();
  readCataloguesIn(built);
  setLanguage(clock.language());
  const refusal = sandboxRefusal({
    isAppImage: Boolean(process.env.APPIMAGE) && app.isPackaged,
    isSandboxOff: app.commandLine.hasSwitch('no-sandbox'),
    isRoot: process.getuid?.() === 0,
  });
  if (refusal) return giveUp(refusal);
  setupSecurity();
  const hasItsFiles = setupPages(pages);
  const operator = openOperatorWindow(preload);
  app.on('second-instance', () => {
    if (operator.isMinimized()) operator.restore();
    operator.focus();
  });

  // Loading the stage blocks this process, so the page is served its scripts first.
  await Promise.race([hasItsFiles, pause(LONGEST_WAIT)]);
  try {
    const { setupStage } = await import('./desktop-stage');
    const services = await setupStage({ clock, folder, pages, preload, operator });
    sendFilesTo((path) => services.sharing.receive(path));
    return services;
  } catch (error) {
    operator.hide();
    return giveUp(messageOf(error));
  }
}
