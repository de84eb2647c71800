import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import type { Plugin } from 'vite';

export const NOTICES = 'out/THIRD-PARTY-NOTICES.txt';
const PACKAGE_FOLDER = /^[^\0]*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/;
const LICENCE_FILE = /^(licen[cs]e|copying|notice)/i;

interface Manifest {
  name: string;
  version: string;
  license?: string;
  repository?: { url: string };
  author?: string | { name: string };
  dependencies?: Record<string, string>;
}

const manifestIn = (folder: string): Manifest => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

function noticeFor(folder: string): string {
  const { name, version, license, author, repository } = manifestIn(folder);
  const texts = readdirSync(folder)
    .filter((file) => LICENCE_FILE.test(file))
    .map((file) => readFileSync(join(folder, file), 'utf8').trim());
  if (!license && texts.length === 0) throw new Error(`${name} states no licence, so it cannot be shipped.`);
  if (texts.length === 0) {
    const holder = (typeof author === 'object' ? author.name : author) ?? 'its authors';
    texts.push(
      `Copyright ${holder}. The package carries no licence file: see https://spdx.org/licenses/${license}.html`,
    );
  }
  // The LGPL and the MPL ask that whoever has the program can find the library's source.
  if (/GPL|MPL/.test(license ?? ''))
    texts.unshift(`It is unchanged. Its source is at ${repository?.url.replace(/^git\+/, '')}`);
  return [`${name} ${version}${license ? ` (${license})` : ''}`, ...texts].join('\n\n');
}

function dependenciesOf(folder: string): string[] {
  const { paths } = createRequire(join(folder, 'package.json')).resolve;
  // With a slash, since Node has modules of its own by some of these names.
  const folderOf = (name: string): string | undefined =>
    paths(`${name}/`)
      ?.map((path) => join(path, name))
      .find(existsSync);
  return Object.keys(manifestIn(folder).dependencies ?? {}).flatMap((name) => folderOf(name) ?? []);
}

/** Adds to `files` all that a bundle is made from. Fonts come in through CSS, and are no modules. */
export const listFilesIn = (files: string[], root = '.'): Plugin => ({
  name: 'list-files',
  generateBundle(_, bundle) {
    const assets = Object.values(bundle).flatMap((file) => (file.type === 'asset' ? file.originalFileNames : []));
    files.push(...this.getModuleIds(), ...assets.map((name) => resolve(root, name)));
  },
});

/** The licence of each package that one of these files is in, and of all that it needs, which it may have built in. */
export function writeNotices(bundledFiles: string[]): void {
  const folders = new Set(
    bundledFiles.flatMap((file) => file.match(PACKAGE_FOLDER)?.[0] ?? []).map((folder) => resolve(folder)),
  );
  for (const folder of folders) for (const needed of dependenciesOf(folder)) folders.add(needed);
  const notices = [...new Set([...folders].map(noticeFor))].sort();
  const opening = 'Make Haste is built with these libraries and fonts, each under its own licence.';
  writeFileSync(NOTICES, `${[opening, ...notices].join(`\n\n${'='.repeat(78)}\n\n`)}\n`);
}
