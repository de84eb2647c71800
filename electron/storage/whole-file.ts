import { randomBytes } from 'node:crypto';
import { closeSync, fsyncSync, openSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { type FileHandle, open, realpath, rename, rm, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { codeOf } from './errors';

/** A virus scanner or a sync program holds a file briefly. A longer failure belongs in front of the operator. */
const BUSY_CODES = ['EBUSY', 'EPERM', 'EACCES'];
const RENAME_TRIES = 10;
const RENAME_PAUSE_MS = 50;
/** Windows and some network disks cannot flush a folder. */
const UNSUPPORTED_CODES = ['EISDIR', 'EPERM', 'EACCES', 'EINVAL', 'ENOTSUP'];

/** A large file is flushed as it grows. One great flush at its end would hold up the journal's. */
export const FLUSH_EVERY = 8 * 1024 * 1024;

export type Content = string | Buffer | AsyncIterable<Buffer>;

export const temporaryBeside = (path: string): string => `${path}.${randomBytes(6).toString('hex')}.tmp`;

/** A new or changed name survives a power cut only once its folder is flushed. */
export async function flushFolder(folder: string): Promise<void> {
  try {
    const handle = await open(folder, 'r');
    await handle.sync().finally(() => handle.close());
  } catch (error) {
    if (!UNSUPPORTED_CODES.includes(codeOf(error))) throw error;
  }
}

/** For callers that cannot wait. If it fails, a power cut can at worst undo the rename. */
export const flushFolderSoon = (folder: string): void => void flushFolder(folder).catch(() => {});

async function renameWhenFree(from: string, to: string, triesLeft = RENAME_TRIES): Promise<void> {
  try {
    await rename(from, to);
  } catch (error) {
    if (triesLeft === 1 || !BUSY_CODES.includes(codeOf(error))) throw error;
    await pause(RENAME_PAUSE_MS);
    await renameWhenFree(from, to, triesLeft - 1);
  }
}

/** Unlike `write`, `writeFile` goes on after a short write, and so meets the error. */
async function writeAll(handle: FileHandle, content: Content): Promise<void> {
  if (typeof content === 'string' || Buffer.isBuffer(content)) return handle.writeFile(content);
  let size = 0;
  for await (const piece of content) {
    await handle.writeFile(piece);
    size += piece.length;
    if (size % FLUSH_EVERY < piece.length) await handle.datasync();
  }
}

/** Gives a finished temporary file its name. */
export async function moveWholeFile(from: string, to: string): Promise<void> {
  const handle = await open(from, 'r+');
  await handle.sync().finally(() => handle.close());
  await renameWhenFree(from, to);
  await flushFolder(dirname(to));
}

/** Leaves the old file or the new, however little room there is. A link and the file's permissions are kept. */
export async function replaceFile(path: string, content: Content, modeIfNew?: number): Promise<void> {
  const target = await realpath(path).catch(() => path);
  const old = await stat(target).catch(() => undefined);
  const temporary = temporaryBeside(target);
  const handle = await open(temporary, 'wx', old?.mode ?? modeIfNew);
  try {
    await writeAll(handle, content)
      .then(() => handle.sync())
      .finally(() => handle.close());
    await renameWhenFree(temporary, target);
  } catch (error) {
    await rm(temporary, { force: true });
    throw error;
  }
  await flushFolder(dirname(target));
}

/** Leaves a whole copy, or what was there before. */
export function copyWholeFile(from: string, to: string): void {
  const bytes = readFileSync(from);
  const temporary = temporaryBeside(to);
  const descriptor = openSync(temporary, 'wx');
  try {
    try {
      writeFileSync(descriptor, bytes);
      fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
    renameSync(temporary, to);
  } catch (error) {
    rmSync(temporary, { force: true });
    throw error;
  }
  flushFolderSoon(dirname(to));
}
