import type { BrowserWindow } from 'electron';
import { type Message, msg, t } from '../../shared/words/words';
import { openTextLink, type TextLink } from '../links/text-link';
import type { Linking, Parts } from '../stage/parts';
import { sendRoomFirst } from './room-first';
import type { WindowRole } from './windows';

const TITLES: Partial<Record<WindowRole, Message>> = {
  audience: msg('Audience|window'),
  performers: msg('Performers|window'),
};

/** Only the operator sees a window's title, so it is not in its page's language. */
function keepTitled(stage: Parts<'languages'>, window: BrowserWindow, title: Message): void {
  const show = (): void => window.setTitle(t(title));
  show();
  window.on('page-title-updated', (event) => event.preventDefault());
  window.on('closed', stage.languages.onConsoleChange(show));
}

/** The one way in for IPC. A page's role is that of the window it was opened in. */
export function linkWindow(stage: Parts<Linking>, window: BrowserWindow, role: WindowRole): void {
  const page = window.webContents;
  let link: TextLink | null = null;
  const title = TITLES[role];
  if (title) keepTitled(stage, window, title);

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
    // Not translated: it is for the log.
    if (reason !== 'clean-exit') stage.fault(`the ${role}’s window stopped, and was started again: ${reason}`);
  });
  window.on('closed', () => link?.close());
  // The console may have asked before there was a stage to answer it.
  page.send('stage-ready');
}
