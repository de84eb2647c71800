import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { build, type Configuration } from 'electron-builder';
import { bundleIfStale } from './bundle';
import { FUSES, installers } from './installers';

/** An Electron other than the one that we ship. It may be too old to have the newer fuses. */
function onRuntime(electronDist: string): Configuration {
  const electronVersion = readFileSync(join(electronDist, 'version'), 'utf8').trim();
  console.log(
    `ELECTRON_OVERRIDE_DIST_PATH is set, so this is an unpacked app on Electron ${electronVersion}, for tests only.`,
  );
  return { electronDist, electronVersion, electronFuses: FUSES };
}

const { values } = parseArgs({ options: { dir: { type: 'boolean' }, output: { type: 'string' } } });
const runtime = process.env.ELECTRON_OVERRIDE_DIST_PATH;

await bundleIfStale();
await build({
  dir: Boolean(values.dir || runtime),
  publish: 'never',
  config: {
    ...installers,
    ...(runtime && onRuntime(runtime)),
    directories: { ...installers.directories, ...(values.output && { output: values.output }) },
  },
});
