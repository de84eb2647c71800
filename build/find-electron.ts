import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';

export type Found = { path: string; obstacle?: never } | { obstacle: string };

const DOWNLOAD_TIME = 5 * 60_000;

/** Asking Electron's package for its binary downloads it on first use, noisily, so a child process asks. */
export function findElectron(): Found {
  const { stdout, status } = spawnSync(process.execPath, ['-p', 'require("electron")'], {
    encoding: 'utf8',
    timeout: DOWNLOAD_TIME,
  });
  const path = stdout.trim().split('\n').at(-1) ?? '';
  if (status !== 0 || !existsSync(path)) return { obstacle: 'Electron is not installed and could not be downloaded' };
  return { path };
}

export const hasDisplay = (): boolean =>
  process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

/** Chromium refuses to start its sandbox as root. */
export const rootFlags = (): string[] => (process.getuid?.() === 0 ? ['--no-sandbox'] : []);
