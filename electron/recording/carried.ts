import { join } from 'node:path';
import { piecesOf } from '../media/pieces';
import type { Parts, Storing } from '../stage/parts';
import { makeFolder } from '../storage/disk';
import { unlessSystemError } from '../storage/errors';
import { listFolder } from '../storage/folders';
import { replaceFile } from '../storage/whole-file';
import { type CarriedFile, folderOf, indexOf, RECORDINGS, storedName } from './paths';

type StageParts = Parts<Storing>;

/** For a backup that has asked for them. Those of deleted runs stay behind with their runs. */
export async function recordingFiles({ store, deleted, studio }: StageParts): Promise<CarriedFile[]> {
  await studio?.settled();
  const runs = listFolder(store, RECORDINGS).filter((run) => !deleted.ids().includes(run));
  const paths = runs.flatMap((run) => listFolder(store, folderOf(run)).map((name) => `${folderOf(run)}/${name}`));
  return paths
    .filter(storedName)
    .map((name) => ({ name, size: store.disk.size(name) ?? 0, read: () => piecesOf(join(store.disk.root, name)) }));
}

/** The runs that have a recording in the file and none here. One that is here may have had scenes deleted. */
export const recordingsWanted = (
  { store }: StageParts,
  files: readonly Pick<CarriedFile, 'name'>[],
  runs: string[],
): string[] => runs.filter((run) => files.some(({ name }) => name === indexOf(run)) && !store.disk.has(indexOf(run)));

/** Resolves with how many of the files were damaged, and left out. Rejects if a disk fails. */
export async function bringRecordings(
  { store, studio }: StageParts,
  files: readonly CarriedFile[],
  runs: string[],
): Promise<number> {
  let damaged = 0;
  for (const run of runs) {
    const own = files.filter(({ name }) => name.startsWith(`${folderOf(run)}/`));
    const isList = ({ name }: CarriedFile): number => Number(name === indexOf(run));
    makeFolder(join(store.disk.root, folderOf(run)));
    // The list comes last, so that a copy which was cut short is made again.
    for (const { name, read } of own.sort((one, other) => isList(one) - isList(other)))
      await replaceFile(join(store.disk.root, name), read()).catch((error) => {
        unlessSystemError(error);
        damaged += 1;
      });
    studio?.forget(run);
  }
  return damaged;
}
