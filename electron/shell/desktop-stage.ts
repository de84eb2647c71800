import type { BrowserWindow } from 'electron';
import { answerFile } from '../links/file-routes';
import type { Clock } from '../stage/clock';
import type { Handlers } from '../stage/handlers';
import type { Stage } from '../stage/stage';
import { type Services, startUp } from '../start-up';
import { realDisk } from '../storage/disk';
import { setupAudienceWindow } from './audience-window';
import { setupFiles } from './files';
import { setupMenu } from './menu';
import { serveFiles } from './pages';
import { setupPower } from './power';
import { setupQuitting } from './quitting';
import { allowCapture } from './security';
import { linkWindow } from './window-links';

interface Surroundings {
  clock: Clock;
  folder: string;
  pages: string;
  preload: string;
  operator: BrowserWindow;
}

/** The rest of start-up, once the operator's window is on its way. */
export async function setupStage({ clock, folder, pages, preload, operator }: Surroundings): Promise<Services> {
  function setupDesktop(stage: Stage): Handlers<'desktop'> {
    process.on('uncaughtException', (error) => stage.fault(error));
    process.on('unhandledRejection', (error) => stage.fault(error));
    serveFiles((request) => answerFile(stage, request));
    linkWindow(stage, operator, 'operator');
    allowCapture(operator.webContents, () => stage.studio?.allowedDevices);
    setupMenu(stage);
    setupPower(stage);
    return { ...setupAudienceWindow(stage, preload, operator), ...setupFiles(stage, operator) };
  }
  const services = await startUp({ clock, disk: realDisk(folder), pages, setupDesktop });
  setupQuitting(services, operator);
  return services;
}
