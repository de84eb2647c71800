// Not translated, in this file: these are the system's folders.
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

/** The same for the desktop app and browser mode. */
export function dataFolder(): string {
  const { MAKE_HASTE_DATA, APPDATA, XDG_CONFIG_HOME } = process.env;
  if (MAKE_HASTE_DATA) return resolve(MAKE_HASTE_DATA);
  if (process.platform === 'win32') return join(APPDATA || join(homedir(), 'AppData', 'Roaming'), 'Make Haste');
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support', 'Make Haste');
  return join(XDG_CONFIG_HOME || join(homedir(), '.config'), 'Make Haste');
}
