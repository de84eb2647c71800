import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';

/** What Dropbox, OneDrive, Syncthing and iCloud add to the name of a copy. */
export const COPY_SUFFIXES = [' (conflicted copy)', '-LAPTOP', '.sync-conflict-X', ' 2'];

/** The text of every file, by its path in the folder. */
export const filesIn = (folder) =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ parentPath, name }) => join(parentPath, name))
      .map((path) => [relative(folder, path).replaceAll('\\', '/'), readFileSync(path, 'utf8')]),
  );

export function putFiles(folder, files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
}

export const withoutLastLines = (text, count) =>
  `${text
    .split('\n')
    .slice(0, -1 - count)
    .join('\n')}\n`;
export const withNote = (journal, text) =>
  `${journal}${JSON.stringify({ type: 'note', at: 0, wall: JSON.parse(journal.split('\n')[0]).data.startedAt, during: 'Elsewhere', text })}\n`;
