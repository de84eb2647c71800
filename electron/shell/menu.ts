import { Menu, type MenuItemConstructorOptions } from 'electron';
import type { StageCommand } from '../../shared/protocol/commands';
import type { Parts, Storing } from '../stage/parts';
import { quitDeliberately } from './quitting';

/** It has no Reload and no Close Window, and the pages take the show's keys, so that they never fire in a text field. */
export function setupMenu(stage: Parts<Storing | 'clients' | 'clock' | 'command' | 'evening' | 'isInPlay'>): void {
  const item = (label: string, command: StageCommand): MenuItemConstructorOptions => ({
    label,
    click: () => {
      const operator = stage.clients.inRole('operator').at(-1);
      if (operator) void stage.command(operator, command);
    },
  });
  const key = (label: string, name: string): MenuItemConstructorOptions =>
    item(`${label}  (${name})`, { type: 'forwardKey', key: name });
  const separator = { type: 'separator' } as const;
  const quit = { label: 'Quit Make Haste', accelerator: 'CmdOrCtrl+Q', click: () => void quitDeliberately(stage) };
  const isMac = process.platform === 'darwin';

  const appMenu: MenuItemConstructorOptions = {
    label: 'Make Haste',
    submenu: [{ role: 'about' }, separator, { role: 'hide' }, { role: 'hideOthers' }, separator, quit],
  };
  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      ...(isMac ? [appMenu] : []),
      {
        label: 'File',
        submenu: [
          item('Home', { type: 'forwardKey', key: 'Home' }),
          key('Settings', ','),
          item('Show the data folder', { type: 'reveal', place: 'data' }),
          ...(isMac ? [] : [separator, quit]),
        ],
      },
      { role: 'editMenu' },
      {
        label: 'Show',
        submenu: [
          item('GO  (Space)', { type: 'go' }),
          item('Hold  (Esc)', { type: 'hold' }),
          item('Undo the last step  (←)', { type: 'undo' }),
          item('Redo it  (Shift+←)', { type: 'redo' }),
          separator,
          item('Blackout  (B)', { type: 'blackout' }),
          key('Message', 'M'),
        ],
      },
      {
        label: 'Screens',
        submenu: [
          item('Show the audience window', { type: 'showAudience' }),
          item('Test card', { type: 'showCard', card: 'test' }),
          key('One-screen mode', 'O'),
        ],
      },
      {
        role: 'help',
        submenu: [
          key('Make Haste Help', 'F8'),
          key('All the keys', '?'),
          item('Show the error log', { type: 'reveal', place: 'log' }),
        ],
      },
    ]),
  );
}
