import { strFromU8, strToU8, zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { t } from '../../words/words';
import { DAY_SECONDS } from '../clues/clock';
import { unguarded } from '../csv';
import { checkColumnCount, checkRowCount, ListRefusal } from '../limits';
import type { Row } from '../table/row';
import { addRow, gridBlocks, type Sheet } from './blocks';
import { wrongKind } from './wrong-kind';
import type { Archive } from './zip';

const LAST_ROW = 1_048_576;
/** read-excel-file fills in every gap up to the furthest cell. */
const MOST_CELLS = 10_000_000;
const ADDRESS_OR_VALUE = /\sr=["']([A-Z]*)(\d+)["']|<(?:\w+:)?[vt](?:\s[^<>]*)?>[^<]/g;
/** A time with no date falls on the first day of one of Excel's two calendars. */
const DAY_ZEROS = [Date.UTC(1899, 11, 30), Date.UTC(1904, 0, 1)];

/** A scan is far quicker than parsing, and stops at the first row too many. */
function checkExtent(xml: string): void {
  let [row, column, lastFilled, filled, width] = [0, '', 0, 0, 0];
  for (const [, letters = '', digits] of xml.matchAll(ADDRESS_OR_VALUE)) {
    if (digits) {
      [row, column] = [Number(digits), letters];
      if (row > LAST_ROW) throw wrongKind('damaged');
      continue;
    }
    if (row !== lastFilled) checkRowCount(++filled);
    lastFilled = row;
    width = Math.max(
      width,
      [...column].reduce((total, letter) => total * 26 + letter.charCodeAt(0) - 64, 0),
    );
    checkColumnCount(width, row);
    if (row * width > MOST_CELLS) {
      throw new ListRefusal(
        t('Cell {column}{row} is far from the rest of the list. Clear it, and save again.', { column, row }),
      );
    }
  }
}

/** The checked parts, zipped with no compression: otherwise the library starts a worker, which our pages forbid. */
function repacked(parts: Archive): ArrayBuffer {
  for (const [name, part] of Object.entries(parts)) {
    if (!/^xl\/worksheets\/[^/]+$/.test(name)) continue;
    const xml = strFromU8(part);
    checkExtent(xml);
    // The library would read a date that is stored as text in this computer's time zone.
    if (xml.includes(' t="d"')) parts[name] = strToU8(xml.replace(/(<(?:\w+:)?c\s[^<>]*?t=)"d"/g, '$1"str"'));
  }
  return zipSync(parts, { level: 0 }).buffer as ArrayBuffer;
}

/** A time as `0:01:30`, which can be read only one way, and a date as `2030-05-01 18:00:00`. */
function dateText(date: Date): string {
  const instant = Math.round(date.getTime() / 1000) * 1000;
  if (Number.isNaN(instant)) return '#DATE';
  const [day = '', time = ''] = new Date(instant).toISOString().split(/[T.]/);
  const seconds = DAY_ZEROS.map((zero) => (instant - zero) / 1000).find(
    (since) => since >= 0 && since < 5 * DAY_SECONDS,
  );
  if (seconds !== undefined) return `${Math.floor(seconds / 3600)}${time.slice(2)}`;
  return time === '00:00:00' ? day : `${day} ${time}`;
}

function cellText(value: unknown): string {
  if (value instanceof Date) return dateText(value);
  if (typeof value === 'number') return String(Number(value.toPrecision(15)));
  const text = unguarded(String(value ?? ''));
  return /^\d{4}-\d\d-\d\dT[\d:.]{8,}Z?$/.test(text) ? dateText(new Date(text.replace(/Z?$/, 'Z'))) : text;
}

export async function workbookSheets(archive: Archive): Promise<Sheet[]> {
  return (await readXlsxFile(repacked(archive))).map(({ sheet, data }): Sheet => {
    const rows: Row[] = [];
    for (const [index, values] of data.entries()) addRow(rows, index + 1, values.map(cellText));
    return { name: sheet, blocks: gridBlocks(rows) };
  });
}
