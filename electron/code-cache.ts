// Not translated, in this file: nothing here is read by a user.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { createRequire, Module } from 'node:module';
import { basename, dirname, join } from 'node:path';
import { Script } from 'node:vm';
import { replaceFile } from './storage/whole-file';

const SEAL_BYTES = 20;

/** V8 checks only the length of the source, and may crash on code that is damaged. */
const sealOf = (source: Buffer, code: Buffer): Buffer => createHash('sha1').update(source).update(code).digest();

function readCode(path: string, source: Buffer): Buffer | undefined {
  try {
    const kept = readFileSync(path);
    const code = kept.subarray(SEAL_BYTES);
    return sealOf(source, code).equals(kept.subarray(0, SEAL_BYTES)) ? code : undefined;
  } catch {
    return undefined;
  }
}

/** A generator, so that no time is spent on it where the file cannot be opened. */
async function* sealedCode(source: Buffer, script: Script): AsyncIterable<Buffer> {
  const code = script.createCachedData();
  yield Buffer.concat([sealOf(source, code), code]);
}

/**
 * Loads the bundles that `start` asks for from the code that V8 made of them last time, as Node does only from 22.
 * That code is kept beside them, and never in the user's folders, where it would be a way round the packaged app's
 * fuses. Where it cannot be kept, they are compiled at each start.
 */
export async function withCodeCache(built: string, start: () => Promise<unknown>): Promise<void> {
  const folder = join(built, 'compiled', `${process.platform}-${process.arch}-${process.versions.v8}`);
  const fresh = new Map<string, AsyncIterable<Buffer>>();
  const { extensions } = createRequire(folder);
  extensions['.cjs'] = (module, filename) => {
    const [source, path] = [readFileSync(filename), join(folder, basename(filename, '.cjs'))];
    const cachedData = readCode(path, source);
    const script = new Script(Module.wrap(source.toString()), { filename, cachedData });
    if (!cachedData || script.cachedDataRejected) fresh.set(path, sealedCode(source, script));
    script.runInThisContext()(module.exports, createRequire(filename), module, filename, dirname(filename));
  };
  await start().finally(() => delete extensions['.cjs']);
  // Only now, so that it has the functions that a start calls.
  await Promise.allSettled(
    [...fresh].map(([path, code]) => mkdir(folder, { recursive: true }).then(() => replaceFile(path, code))),
  );
}
