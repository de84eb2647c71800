import { app, type BrowserWindow, dialog, type MessageBoxOptions, powerMonitor } from 'electron';
import { SHARE_EXTENSION } from '../../shared/archive/share-file';
import { type Message, msg, t } from '../../shared/words/words';
import { backupTitle } from '../archive/packed-files';
import { rescueUnsaved, writeBackup } from '../archive/rescue';
import type { Parts, Storing } from '../stage/parts';
import type { Services } from '../start-up';
import { onStopSignal } from '../stop-signals';
import { askWhereToSave } from './files';
import { windowSystem } from './windows';

type StageParts = Parts<Storing | 'clock' | 'evening' | 'isInPlay'>;

const CARRY_ON = msg('Carry on');
const SAVE_ELSEWHERE = msg('Save it elsewhere, and quit');

let isAsking = false;
let isDecided = false;
/** The user has saved what the disk refused, or has chosen to lose it. */
let isUnsavedSettled = false;

function quit(): void {
  isDecided = true;
  app.quit();
}

/** Resolves with the button that was pressed. The first is the default, and changes nothing. */
async function ask(
  question: Omit<MessageBoxOptions, 'buttons'> & { buttons: Message[] },
  window?: BrowserWindow,
): Promise<Message> {
  const options = {
    ...question,
    buttons: question.buttons.map((button: Message) => t(button)),
    defaultId: 0,
    cancelId: 0,
  };
  const { response } = await (window ? dialog.showMessageBox(window, options) : dialog.showMessageBox(options));
  return question.buttons[response] ?? CARRY_ON;
}

/** Asks until a whole backup is saved, or the user gives another answer. `news` says how the last try went. */
async function mayQuitUnsaved(stage: StageParts, failure: string, window?: BrowserWindow, news = ''): Promise<boolean> {
  const advice = t(
    'Saving has failed because {cause}. Save a backup to another disk, such as a USB stick, and open it later. Or put that right, and saving will catch up by itself.',
    { cause: failure },
  );
  const answer = await ask(
    {
      type: 'warning',
      message: t('Some of your work is not saved.'),
      detail: `${news}\n\n${advice}`.trim(),
      buttons: [CARRY_ON, SAVE_ELSEWHERE, msg('Quit, and lose what is not saved')],
    },
    window,
  );
  if (answer !== SAVE_ELSEWHERE) return answer !== CARRY_ON;
  const path = await askWhereToSave(backupTitle(stage.clock.wall()) + SHARE_EXTENSION, window);
  const written = path ? await writeBackup(stage, path) : undefined;
  return written?.isWhole || mayQuitUnsaved(stage, failure, window, written?.ruling.reason);
}

async function mayQuit(stage: StageParts, window?: BrowserWindow): Promise<boolean> {
  const { failure } = stage.store.writer;
  if (failure) {
    isUnsavedSettled = await mayQuitUnsaved(stage, failure, window);
    return isUnsavedSettled;
  }
  if (!stage.isInPlay || stage.evening.isHeld) return true;
  const message = t('Quit in the middle of the run?');
  const detail = t('It is saved, and will be waiting where you left it.');
  return (await ask({ type: 'question', message, detail, buttons: [CARRY_ON, msg('Quit')] }, window)) !== CARRY_ON;
}

/** Leaving in mid-run takes a deliberate answer, so that no stray key ends the show. */
export async function quitDeliberately(stage: StageParts, window?: BrowserWindow): Promise<void> {
  if (isAsking) return;
  isAsking = true;
  try {
    if (await mayQuit(stage, window)) quit();
  } finally {
    isAsking = false;
  }
}

async function close(services: Services): Promise<void> {
  await services.close();
  if (!isUnsavedSettled) await rescueUnsaved(services.stage);
}

export function setupQuitting(services: Services, operator: BrowserWindow): void {
  operator.on('close', (event) => {
    event.preventDefault();
    void quitDeliberately(services.stage, operator);
  });
  let isClosing = false;
  app.on('before-quit', (event) => {
    event.preventDefault();
    // Later, so that a yes does not quit from inside this event.
    if (!isDecided && windowSystem().hasOwnQuit) return void setImmediate(() => quitDeliberately(services.stage));
    if (!isClosing) void close(services).finally(() => app.exit());
    isClosing = true;
  });
  onStopSignal(quit);
  // Neither Windows nor macOS sends a signal at a logout, and a question would hold it up.
  operator.on('session-end', quit);
  if (windowSystem().hasOwnQuit) powerMonitor.on('shutdown', quit);
}
