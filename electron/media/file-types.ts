import { readAt } from './pieces';

const SNIFFED_LENGTH = 4100;
const ID3_HEADER_LENGTH = 10;
/** No tagger leaves more room than this after its tag. */
const MOST_PADDING = 1024 * 1024;

export interface FileType {
  /** Empty when the library does not know it. */
  mime: string;
  /** As users know it: `TIFF`. */
  title: string;
  /** Where it begins, after any tag or padding. Players pass over those, and the libraries do not always. */
  start: number;
}

async function typeAt(path: string, start: number): Promise<FileType> {
  const { fileTypeFromBuffer } = await import('file-type');
  const found = await fileTypeFromBuffer(await readAt(path, start, SNIFFED_LENGTH)).catch(() => undefined);
  return { mime: found?.mime ?? '', title: found?.ext.toUpperCase() ?? '', start };
}

/** From its content. A file's name has no say. */
export async function typeOf(path: string): Promise<FileType> {
  let start = 0;
  for (;;) {
    const head = await readAt(path, start, ID3_HEADER_LENGTH);
    if (!/^ID3[^ -~]/.test(head.toString('latin1'))) break;
    start += ID3_HEADER_LENGTH + head.subarray(6).reduce((length, byte) => length * 128 + byte, 0);
  }
  const type = await typeAt(path, start);
  if (type.mime) return type;
  const padding = (await readAt(path, start, MOST_PADDING)).findIndex(Boolean);
  return padding > 0 ? typeAt(path, start + padding) : type;
}

export const holdsTracks = (mime: string): boolean => /^(audio|video)\/|^application\/ogg$/.test(mime);
