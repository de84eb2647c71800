import { Unzip, UnzipInflate, unzipSync } from 'fflate';
import { t } from '../../words/words';
import { LARGEST_UNPACKED, ListRefusal } from '../limits';
import { wrongKind } from './wrong-kind';

/** The parts of a workbook or a document, by name. */
export type Archive = Record<string, Uint8Array>;

const SLICE = 4096;

function checkUnpacked(bytes: number): void {
  if (bytes <= LARGEST_UNPACKED) return;
  throw new ListRefusal(
    t('The file unpacks to more than 50 MB, which is the limit. Copy just the list into a new file.'),
  );
}

/** Reads only the zip's table of contents. */
export function namesIn(bytes: Uint8Array): string[] {
  const names: string[] = [];
  let size = 0;
  unzipSync(bytes, {
    filter: ({ name, originalSize }): boolean => {
      if (names.push(name) > bytes.length / 46) throw wrongKind('damaged');
      size += originalSize;
      return false;
    },
  });
  checkUnpacked(size);
  return names;
}

/** The table of contents can understate, so the true size is counted first, a slice at a time. */
export function xmlIn(bytes: Uint8Array): Archive {
  let size = 0;
  const stream = new Unzip((part) => {
    part.ondata = (_, chunk): void => {
      size += chunk?.length ?? 0;
    };
    part.start();
  });
  stream.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += SLICE) {
    stream.push(bytes.subarray(at, at + SLICE));
    checkUnpacked(size);
  }
  return unzipSync(bytes, { filter: ({ name }): boolean => /\.(?:xml|rels)$/.test(name) });
}
