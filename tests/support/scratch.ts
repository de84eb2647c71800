import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const folders = [];
process.once('exit', () => {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
});

/** An empty folder, removed when the tests end. */
export function scratchFolder() {
  folders.push(mkdtempSync(join(process.env.MAKE_HASTE_SCRATCH ?? tmpdir(), 'make-haste-test-')));
  return folders.at(-1);
}

export function errorLogIn(folder) {
  const path = join(folder, 'errors.log');
  return existsSync(path) ? readFileSync(path, 'utf8') : '';
}
