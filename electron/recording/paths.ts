export const RECORDINGS = 'recordings';
const INDEX_FILE = 'recording.json';

export const folderOf = (run: string): string => `${RECORDINGS}/${run}`;
export const indexOf = (run: string): string => `${folderOf(run)}/${INDEX_FILE}`;

/** A file of a recording, in a backup. Its name is its path in the data folder. */
export interface CarriedFile {
  name: string;
  size: number;
  read(): AsyncIterable<Buffer>;
}

/** The end of a path, if that is where a file of a recording is kept. */
export const storedName = (path: string): string | undefined =>
  /(?:^|\/)(recordings\/[\w-]{1,64}\/(?:recording\.json|[\w-]{1,64}\.webm))$/.exec(path)?.[1];
