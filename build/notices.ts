import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export const NOTICES = 'out/THIRD-PARTY-NOTICES.txt';
const LICENCE_FILE = /^(licen[cs]e|copying|notice)/i;

interface Manifest {
  name: string;
  version: string;
  license?: string;
  repository?: { url: string };
  author?: string | { name: string };
}

const readJson = <Data>(path: string): Data => JSON.parse(readFileSync(path, 'utf8'));

function noticeFor(folder: string): string {
  const { name, version, license, author, repository } = readJson<Manifest>(join(folder, 'package.json'));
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

/** The licence of every library and font that the bundles draw on: `dependencies`, and all that those need. */
export function writeNotices(): void {
  const { packages } = readJson<{ packages: Record<string, { dev?: boolean }> }>('package-lock.json');
  const notices = Object.entries(packages)
    .filter(([folder, { dev }]) => folder !== '' && !dev && existsSync(folder))
    .map(([folder]) => noticeFor(folder));
  const opening = 'Make Haste is built with these libraries and fonts, each under its own licence.';
  writeFileSync(NOTICES, `${[opening, ...notices].join(`\n\n${'='.repeat(78)}\n\n`)}\n`);
}
