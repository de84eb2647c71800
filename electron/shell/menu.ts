import { Menu, type MenuItemConstructorOptions } from 'electron';
import type { StageCommand } from '../../shared/protocol/commands';
import { t } from '../../shared/words/words';
import type { Parts, Storing } from '../stage/parts';
import { quitDeliberately } from './quitting';

type StageParts = Parts<Storing | 'clients' | 'clock' | 'command' | 'evening' | 'isInPlay' | 'languages'>;

export function setupMenu(stage: StageParts): void {
  showMenu(stage);
  stage.languages.onConsoleChange(() => showMenu(stage));
}

/** It has no Reload and no Close Window, and the pages take the show's keys, so that they never fire in a text field. */
function showMenu(stage: StageParts): void {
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
  const quit = { label: t('Quit Make Haste'), accelerator: 'CmdOrCtrl+Q', click: () => void quitDeliberately(stage) };
  const isMac = process.platform === 'darwin';

  const appMenu: MenuItemConstructorOptions = {
    label: 'Make Haste',
    submenu: [
      { role: 'about', label: t('About Make Haste') },
      separator,
      { role: 'hide', label: t('Hide Make Haste') },
      { role: 'hideOthers', label: t('Hide Others|macOS menu') },
      separator,
      quit,
    ],
  };
  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      ...(isMac ? [appMenu] : []),
      {
        label: t('File|menu'),
        submenu: [
          item(t('Home'), { type: 'forwardKey', key: 'Home' }),
          key(t('Settings'), ','),
          item(t('Show the data folder'), { type: 'reveal', place: 'data' }),
          ...(isMac ? [] : [separator, quit]),
        ],
      },
      {
        label: t('Edit|menu'),
        submenu: [
          { role: 'undo', label: t('Undo|Edit menu') },
          { role: 'redo', label: t('Redo|Edit menu') },
          separator,
          { role: 'cut', label: t('Cut|Edit menu') },
          { role: 'copy', label: t('Copy|Edit menu') },
          { role: 'paste', label: t('Paste|Edit menu') },
          separator,
          { role: 'selectAll', label: t('Select All|Edit menu') },
        ],
      },
      {
        label: t('Show|noun'),
        submenu: [
          item(`GO  (${t('Space|key')})`, { type: 'go' }),
          item(`${t('Hold|pause the clock')}  (${t('Esc|key')})`, { type: 'hold' }),
          item(`${t('Undo the last step')}  (←)`, { type: 'undo' }),
          item(`${t('Redo it')}  (${t('Shift|key')}+←)`, { type: 'redo' }),
          separator,
          item(`${t('Blackout')}  (B)`, { type: 'blackout' }),
          key(t('Message'), 'M'),
        ],
      },
      {
        label: t('Screens'),
        submenu: [
          item(t('Show the audience window'), { type: 'showAudience' }),
          item(t('Test card'), { type: 'showCard', card: 'test' }),
          key(t('One-screen mode'), 'O'),
        ],
      },
      {
        role: 'help',
        label: t('Help'),
        submenu: [
          key(t('Make Haste Help'), 'F8'),
          key(t('All the keys'), '?'),
          item(t('Show the error log'), { type: 'reveal', place: 'log' }),
        ],
      },
    ]),
  );
}
