import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { NOTICES } from '../../build/notices';

test('each library and font that the product names has its notice, and the tools that build it have none', () => {
  const source = ['electron', 'renderer', 'shared']
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name)))
    .filter((path) => /\.(tsx?|css|html)$/.test(path))
    .map((path) => readFileSync(path, 'utf8'))
    .join('\n');
  const { devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  // Electron is not bundled, and brings notices of its own.
  const isNamed = (name) =>
    name !== 'electron' && new RegExp(`(from '|import[ (]'|node_modules/)${name}['/]`).test(source);
  const named = Object.keys(devDependencies).filter(isNamed);
  expect(named).toEqual(expect.arrayContaining(['react', 'ws', 'libheif-js', '@fontsource-variable/inter']));

  const notices = readFileSync(NOTICES, 'utf8');
  const hasNotice = (name) => notices.includes(`=\n\n${name} `);
  // These two stand in for Node's own modules in the pages, and only libraries name them.
  expect([...named, 'buffer', 'string_decoder'].filter((name) => !hasNotice(name))).toEqual([]);
  expect(['electron-builder', 'playwright', 'typescript', 'vitest'].filter(hasNotice)).toEqual([]);
});
