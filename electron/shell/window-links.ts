import { BrowserWindow, type BrowserWindowConstructorOptions, ipcMain } from 'electron';
import { SECOND } from '../../shared/time';
import { openTextLink, type TextLink } from '../links/text-link';
import type { Stage } from '../stage/stage';
import { PAGE_ORIGIN } from './pages';

type WindowRole = 'operator' | 'audience';
export type OpenWindow = (role: WindowRole, options: BrowserWindowConstructorOptions) => BrowserWindow;

/** A pause before reloading keeps a page that crashes at once from taking the whole machine. */
const RELOAD_DELAY = SECOND / 4;

/** The one gate for IPC. A page's role is that of the window it was opened in. */
export function setupWindowLinks(stage: Stage, preload: string): OpenWindow {
  const pages = new Map<number, { role: WindowRole; link: TextLink | null }>();

  ipcMain.on('stage-open', ({ sender }) => {
    const page = pages.get(sender.id);
    if (!page) return;
    page.link?.close();
    page.link = openTextLink(stage, { role: page.role }, (text) => {
      if (!sender.isDestroyed() && !sender.isCrashed()) sender.send('stage', text);
    });
  });
  ipcMain.on('stage', ({ sender }, text: unknown) =>
    pages.get(sender.id)?.link?.receive(typeof text === 'string' ? text : ''),
  );

  return (role, options) => {
    const window = new BrowserWindow({
      backgroundColor: '#12100e',
      ...options,
      webPreferences: {
        preload,
        sandbox: true,
        contextIsolation: true,
        nodeIntegration: false,
        backgroundThrottling: false,
        spellcheck: false,
        autoplayPolicy: 'no-user-gesture-required',
      },
    });
    const { id } = window.webContents;
    const load = (): void => {
      // It rejects when the window closes or crashes while loading, and both are handled below.
      if (!window.isDestroyed()) window.loadURL(`${PAGE_ORIGIN}/${role}.html`).catch(() => {});
    };
    pages.set(id, { role, link: null });
    window.webContents.on('render-process-gone', (_, { reason }) => {
      pages.get(id)?.link?.close();
      if (reason !== 'clean-exit') stage.fault(`the ${role}’s window stopped, and was started again: ${reason}`);
      setTimeout(load, RELOAD_DELAY);
    });
    window.on('closed', () => {
      pages.get(id)?.link?.close();
      pages.delete(id);
    });
    load();
    return window;
  };
}
