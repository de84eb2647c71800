import type { BrowserWindow } from 'electron';
import { openTextLink, type TextLink } from '../links/text-link';
import type { Linking, Parts } from '../stage/parts';
import { sendRoomFirst } from './room-first';
import type { WindowRole } from './windows';

/** The one gate for IPC. A page's role is that of the window it was opened in. */
export function linkWindow(stage: Parts<Linking>, window: BrowserWindow, role: WindowRole): void {
  const page = window.webContents;
  let link: TextLink | null = null;

  page.ipc.on('stage-open', () => {
    link?.close();
    link = openTextLink(stage, { role }, (text) =>
      sendRoomFirst(role, () => {
        if (!page.isDestroyed() && !page.isCrashed()) page.send('stage', text);
      }),
    );
  });
  page.ipc.on('stage', (_, text: unknown) => link?.receive(typeof text === 'string' ? text : ''));
  page.on('render-process-gone', (_, { reason }) => {
    link?.close();
    if (reason !== 'clean-exit') stage.fault(`the ${role}’s window stopped, and was started again: ${reason}`);
  });
  window.on('closed', () => link?.close());
  // The console may have asked before there was a stage to answer it.
  page.send('stage-ready');
}
