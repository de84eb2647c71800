import { createHash } from 'node:crypto';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { app } from 'electron';

function isWritable(folder: string): boolean {
  try {
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, 'probe'), 'x');
    rmSync(join(folder, 'probe'));
    return true;
  } catch {
    return false;
  }
}

/**
 * Gives Chromium a folder for its own files and takes the single-instance lock in it. False for a
 * second copy. Chromium cannot start on a full or read-only disk, so it then uses a temporary folder.
 */
export function takeProfile(dataFolder: string): boolean {
  const usual = join(dataFolder, 'window-cache');
  const spare = join(tmpdir(), `make-haste-${createHash('sha256').update(dataFolder).digest('hex').slice(0, 12)}`);
  app.setPath('userData', isWritable(usual) ? usual : spare);
  return app.requestSingleInstanceLock();
}
