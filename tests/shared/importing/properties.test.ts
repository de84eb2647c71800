import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { writeCsv } from '../../../shared/importing/csv';
import { ListRefusal } from '../../../shared/importing/limits';
import { readFile, readText } from './brief';
import { makeWorkbook, timeCell } from './make-workbook';

const PIECES = [
  ...'Title Length Name Start Total Zip Ines 5 1:30 09.00 min é 字 <b> __proto__ , ; | " \' - = + @ # ( ) :'.split(' '),
  ...[' ', '\t', ' - '],
];
const textOf = (pieces, maxLength) => fc.string({ unit: fc.constantFrom(...pieces), maxLength, size: 'max' });
const exported = (blocks) =>
  writeCsv([
    ['Title', 'Length', 'Private notes', 'Kind'],
    ...blocks.map(({ title, seconds, notes }) => [title, `${seconds} s`, notes, 'talk']),
  ]);

async function expectSoundOrRefused(read) {
  const reading = await read().catch((error) => {
    if (!(error instanceof ListRefusal)) throw error;
  });
  for (const { title, seconds = 1, minimum = 0 } of reading?.items ?? []) {
    expect(title).not.toBe('');
    expect(Number.isInteger(seconds) && seconds > minimum).toBe(true);
  }
  if (reading?.kind !== 'plan') return;
  const warned = reading.warnings.map(({ row }) => row);
  for (const { row, seconds } of reading.items) if (!seconds) expect(warned).toContain(row);
}

describe('an export', () => {
  it('holds no formula, and reads back unchanged', () => {
    const titles = ['=1+1', '+1', '-1', '@home', "'Tis", "'=1", '<b>x</b>', '- item', 'Total', '10'];
    const blocks = titles.map((title) => ({ title, seconds: 90, notes: '=1\n+2' }));
    const cells = Papa.parse(exported(blocks)).data.flat();
    expect(cells.filter((cell) => /^[=+\-@]/.test(cell))).toEqual([]);
    expect(readText(exported(blocks)).items).toMatchObject(blocks);
  });

  it('reads back whatever its titles and notes hold', () => {
    const trimmed = (pieces) => textOf(pieces, 8).map((text) => text.trim());
    const block = fc.record({
      title: trimmed(PIECES).filter(Boolean),
      seconds: fc.integer({ min: 1, max: 86_400 }),
      notes: trimmed([...PIECES, '\n']),
    });
    const readsBack = fc.property(fc.array(block, { minLength: 1 }), (blocks) => {
      expect(readText(exported(blocks))).toMatchObject({ kind: 'plan', items: blocks, warnings: [] });
    });
    fc.assert(readsBack, { seed: 3, numRuns: 300 });
  });
});

describe('any input gives a sound reading or a refusal', () => {
  it('as text, read as any kind', async () => {
    const kind = fc.constantFrom(undefined, 'plan', 'drills', 'people');
    const text = textOf([...PIECES, '\n', '\n', '\n', '\r', ',', '|---|'], 40);
    const holds = fc.asyncProperty(text, kind, (one, as) =>
      expectSoundOrRefused(async () => readText(one, { kind: as })),
    );
    await fc.assert(holds, { seed: 4, numRuns: 2000 });
  });

  it('as bytes', async () => {
    const holds = fc.asyncProperty(fc.uint8Array(), (bytes) => expectSoundOrRefused(() => readFile('list.csv', bytes)));
    await fc.assert(holds, { seed: 5, numRuns: 500 });
  });

  it('as a workbook with a damaged byte', async () => {
    const book = makeWorkbook({ Day: [['Zip', timeCell(90)]] });
    const holds = fc.asyncProperty(fc.nat(book.length - 1), fc.nat(255), (at, byte) =>
      expectSoundOrRefused(() => readFile('day.xlsx', book.with(at, byte))),
    );
    await fc.assert(holds, { seed: 6, numRuns: 300 });
  });
});
