// Plain JavaScript, because it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

/** @type {(path: string) => Record<string, { version: string }>} */
const packagesIn = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {});

const { devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const wanted = packagesIn('package-lock.json');
const installed = packagesIn('node_modules/.package-lock.json');
const isCurrent = Object.keys(devDependencies)
  .map((name) => `node_modules/${name}`)
  .every((path) => installed[path] && installed[path].version === wanted[path]?.version);

if (!isCurrent) {
  console.log('Installing what Make Haste needs. This takes a minute, once.');
  const install = 'npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error';
  process.exitCode = spawnSync(install, { stdio: 'inherit', shell: true }).status ?? 1;
}
