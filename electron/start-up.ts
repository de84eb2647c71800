import { activities } from '../shared/activities';
import { editableFormats, shelvesOf } from '../shared/documents/library';
import { t } from '../shared/words/words';
import { archiveHandlers } from './archive/archive-commands';
import { Sharing } from './archive/sharing';
import { shelveOldData } from './library/shelving';
import { type Phones, setupPhones } from './links/phones';
import { type ShowControl, setupShowControl } from './links/show-control';
import { watchForLostMedia } from './media/lost-media';
import { mediaHandlers } from './media/media-handlers';
import { setupRecording } from './recording/on-demand';
import type { Clock } from './stage/clock';
import { type Handlers, type Outcome, refusal } from './stage/handlers';
import { noteHandlers } from './stage/notes/note-commands';
import { seatHandlers } from './stage/phones/seat-commands';
import { deskHandlers } from './stage/run/desk-commands';
import { paceHandlers } from './stage/run/pace-commands';
import { scoreHandlers } from './stage/run/score-commands';
import { showHandlers } from './stage/run/show-commands';
import { nameFirstTroupe } from './stage/setup/chosen-troupe';
import { consoleHandlers } from './stage/setup/console-commands';
import { remoteHandlers } from './stage/setup/remote-commands';
import { adoptWishes } from './stage/setup/wishes';
import { soundHandlers } from './stage/sound/sound-commands';
import { Stage } from './stage/stage';
import type { Disk } from './storage/disk';
import { removeLeftovers } from './storage/leftovers';
import { lockFolder } from './storage/lock';

export interface Services {
  stage: Stage;
  phones: Phones;
  control: ShowControl;
  sharing: Sharing;
  close(): Promise<void>;
}

interface Surroundings {
  clock: Clock;
  disk: Disk;
  /** The folder of built pages. */
  pages: string;
  /** Connects the desktop app's windows. Browser mode has none. */
  setupDesktop?(stage: Stage): Handlers<'desktop'>;
}

const needsDesktop = (): Outcome => refusal(() => t('That needs the desktop app.'));

const NO_DESKTOP: Handlers<'desktop'> = {
  showAudience: needsDesktop,
  showPerformers: needsDesktop,
  consoleDrawn: needsDesktop,
  focusOperator: needsDesktop,
  fullscreen: needsDesktop,
  savePdf: needsDesktop,
  saveZip: needsDesktop,
  reveal: needsDesktop,
};

/** Start-up, in order, for the desktop app and browser mode alike. Rejects for a second copy. */
export async function startUp({ clock, disk, pages, setupDesktop }: Surroundings): Promise<Services> {
  const unlock = await lockFolder(disk.root);
  removeLeftovers(disk.root);
  const stage = new Stage(activities, clock, disk);
  stage.recover();
  shelveOldData(stage.library, shelvesOf(activities), editableFormats(activities));
  nameFirstTroupe(stage);
  adoptWishes(stage.library, activities);
  watchForLostMedia(stage);
  const sharing = new Sharing(stage);
  const phones = setupPhones(stage, pages);
  await phones.recover();
  const recording = await setupRecording(stage);
  const control = setupShowControl(stage);
  stage.handlers = {
    ...showHandlers(stage),
    ...paceHandlers(stage),
    ...scoreHandlers(stage),
    ...noteHandlers(stage),
    ...stage.pages.handlers,
    ...soundHandlers(stage),
    ...consoleHandlers(stage),
    ...remoteHandlers(stage),
    ...deskHandlers(stage),
    ...archiveHandlers(stage),
    ...sharing.handlers,
    ...mediaHandlers(stage),
    ...recording,
    ...control.handlers,
    ...phones.handlers,
    ...seatHandlers(stage, phones.hangUp),
    ...(setupDesktop?.(stage) ?? NO_DESKTOP),
  };

  async function close(): Promise<void> {
    phones.close();
    await control.settled();
    control.close();
    await stage.close();
    await sharing.close();
    unlock();
  }
  return { stage, phones, control, sharing, close };
}
