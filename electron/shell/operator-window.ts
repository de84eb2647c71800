import { app, type BrowserWindow, dialog, screen } from 'electron';
import { settingsIn } from '../stage/company';
import type { Stage } from '../stage/stage';
import { operatorDisplay } from './placement';
import type { OpenWindow } from './window-links';

const USUAL_SIZE = { width: 1366, height: 800 };

/** Leaving in mid-run takes a deliberate answer, so that no stray key ends the show. */
export async function quitDeliberately(stage: Stage, window?: BrowserWindow): Promise<void> {
  const { live } = stage.desk;
  const { failure } = stage.store.writer;
  if (failure || (live && !live.run.hasEnded && !live.isHeld)) {
    const question = {
      type: failure ? ('warning' as const) : ('question' as const),
      message: failure ? 'Quit, and lose what is not saved?' : 'Quit in the middle of the run?',
      detail: failure
        ? `Saving has failed because ${failure}. Put that right, and it will catch up by itself.`
        : 'It is saved, and will be waiting where you left it.',
      buttons: ['Carry on', 'Quit'],
      defaultId: 0,
      cancelId: 0,
    };
    const { response } = await (window ? dialog.showMessageBox(window, question) : dialog.showMessageBox(question));
    if (response === 0) return;
  }
  app.quit();
}

export function openOperatorWindow(stage: Stage, openWindow: OpenWindow): BrowserWindow {
  const { workArea } = operatorDisplay(
    screen.getAllDisplays(),
    screen.getPrimaryDisplay(),
    settingsIn(stage.library).display,
  );
  const width = Math.min(USUAL_SIZE.width, workArea.width);
  const height = Math.min(USUAL_SIZE.height, workArea.height);
  const window = openWindow('operator', {
    title: 'Make Haste',
    x: workArea.x + Math.floor((workArea.width - width) / 2),
    y: workArea.y + Math.floor((workArea.height - height) / 2),
    width,
    height,
    minWidth: Math.min(960, width),
    minHeight: Math.min(600, height),
  });
  if (height < USUAL_SIZE.height) window.maximize();
  window.on('close', (event) => {
    event.preventDefault();
    void quitDeliberately(stage, window);
  });
  app.on('second-instance', () => {
    if (window.isMinimized()) window.restore();
    window.focus();
  });
  return window;
}
