import { locale } from '../words/words';
import { MEGABYTE } from './limits';

export function sizeInWords(bytes: number): string {
  const inUnit = (size: number, unit: string, maximumFractionDigits = 0): string =>
    size.toLocaleString(locale(), { style: 'unit', unit, maximumFractionDigits });
  if (bytes < MEGABYTE) return inUnit(Math.ceil(bytes / 1024), 'kilobyte');
  return bytes < 1000 * MEGABYTE
    ? inUnit(bytes / MEGABYTE, 'megabyte')
    : inUnit(bytes / 1024 / MEGABYTE, 'gigabyte', 1);
}
