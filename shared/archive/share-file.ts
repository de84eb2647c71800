import { MEGABYTE } from '../util/limits';
import { sizeInWords } from '../util/size';
import { t } from '../words/words';

export const SHARE_EXTENSION = '.makehaste';
/** A file that has been zipped, or unzipped and zipped again, takes the second. */
export const EXTENSIONS_OPENED = [SHARE_EXTENSION, '.zip'];

/** One that the page reads must fit through the operator's link, with the request around it. */
const LARGEST = { page: 50 * MEGABYTE, disk: 400 * MEGABYTE };

/** Asked before a file is read, by the page or straight from the disk. */
export function sizeProblem(name: string, bytes: number, reader: keyof typeof LARGEST): string | null {
  if (bytes <= LARGEST[reader]) return null;
  const values = { file: name, size: sizeInWords(LARGEST[reader]) };
  return reader === 'page'
    ? t('{file} is larger than {size}. To open it, double-click it on a computer with the desktop app.', values)
    : t('{file} is larger than {size}. Make Haste cannot open it.', values);
}

/** By its first four characters. A file that carries pictures or sounds is a zip, and any other is text. */
export const isZip = (start: string): boolean => start === 'PK\x03\x04';
