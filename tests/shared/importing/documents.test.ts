import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { sheetsFromPaste } from '../../../shared/importing/open-list';
import { readList } from '../../../shared/importing/read-list';
import { MEGABYTE } from '../../../shared/util/limits';
import { brief, readFile } from './brief';
import { zipOf } from './make-workbook';

const fileIn = (name) => readFileSync(new URL(`documents/${name}`, import.meta.url));
const read = (name) => readFile(name, fileIn(name));
const paste = async (html, text = '') => readList(await sheetsFromPaste(text, html));

describe.each(['docx', 'odt', 'pdf'])('a document saved by LibreOffice as .%s', (ending) => {
  it('gives its timed headings, with whole sentences and private reminders', async () => {
    const reading = await read(`lesson.${ending}`);
    expect([brief(reading), reading.name.text, reading.doubts]).toEqual([
      'plan: Lantern Walk=600 | Echo Market=1200 | Café scenes=900',
      'Listening',
      [],
    ]);
    expect(reading.items[0].words).toMatch(/^Cross the room.* on the way\.$/);
    expect(reading.items[0].notes).toBe('Note to self: watch Wilhelmina.');
  });

  it('gives its table, though its cells wrap', async () => {
    const reading = await read(`table.${ending}`);
    expect(brief(reading)).toBe(
      'plan: Lantern Walk=600 | Break=300 | The Very Long Corridor of the Borrowed Coats=1200',
    );
    expect(reading.items[0].words).toMatch(/^Cross the room.* goes out\.$/);
  });

  it('gives its bullets, with what is under them', async () => {
    const reading = await read(`bullets.${ending}`);
    expect(brief(reading)).toBe('drills: Lantern Walk | Echo Market | Slow Heist');
    expect(reading.items[0].words).toMatch(/goes out\.\nTry it in pairs$/);
  });
});

describe('an OpenDocument spreadsheet', () => {
  const sheetOf = (rows) =>
    zipOf({ 'content.xml': `<office:spreadsheet><table:table>${rows}</table:table></office:spreadsheet>` });

  it('gives its time cells to the second', async () => {
    expect(brief(await read('times.ods'))).toBe('plan: Lantern Walk=600 | Echo Market=90');
  });

  it.each([
    ['table:number-rows-repeated="999999999"', '', '5,000 rows'],
    ['', 'table:number-columns-repeated="999999999"', '256 columns'],
  ])('is refused when it repeats past a limit: %s%s', (row, cell, limit) => {
    const rows = `<table:table-row ${row}><table:table-cell ${cell}><text:p>Zip</text:p></table:table-cell></table:table-row>`;
    return expect(readFile('long.ods', sheetOf(rows))).rejects.toThrow(limit);
  });
});

it.each(['word/document.xml', 'content.xml'])('refuses a document whose %s unpacks to more than 50 MB', (part) =>
  expect(readFile('big', zipOf({ [part]: new Uint8Array(51 * MEGABYTE) }))).rejects.toThrow('50 MB'),
);

it('says so when a PDF has no text', async () => {
  const objects = ['/Type/Catalog/Pages 2 0 R', '/Type/Pages/Kids[3 0 R]/Count 1', '/Type/Page/Parent 2 0 R'];
  const pdf = `%PDF-1.4\n${objects.map((one, at) => `${at + 1} 0 obj<<${one}>>endobj\n`).join('')}trailer<</Root 1 0 R>>`;
  await expect(readFile('scan.pdf', Buffer.from(pdf))).rejects.toThrow('no text in it');
});

describe('the clipboard', () => {
  it('gives a list from Google Docs its bold titles and its levels', async () => {
    const reading = await paste(String(fileIn('google-docs.clipboard')));
    expect(brief(reading)).toBe('drills: Lantern Walk | Echo Market | Slow Heist');
    expect(reading.items).toMatchObject([
      { notes: 'Note to self: watch Wilhelmina' },
      {},
      { words: 'Steal one chair & hide it.' },
    ]);
  });

  it('gives a list from Word its levels, and none of its bullets or styles', async () => {
    const reading = await paste(String(fileIn('word.clipboard')));
    expect([brief(reading), reading.name.text, reading.items[0].words, reading.document.length]).toEqual([
      'plan: Lantern Walk=600 | Echo Market=1200',
      'Tuesday class',
      'Lights low',
      4,
    ]);
  });

  it('is refused when it is nested without end', () =>
    expect(paste('<ul><li>a'.repeat(4000))).rejects.toThrow('too deeply'));

  it('believes the level that an item states, in a list that is not nested', async () => {
    const items = ['Zip', 'Eyes first', 'Mirror', 'Freeze'].map(
      (text, at) => `<li aria-level="${at === 1 ? 2 : 1}"><p>${text}</p></li>`,
    );
    expect(brief(await paste(`<ul>${items.join('')}</ul>`))).toBe('drills: Zip | Mirror | Freeze');
  });

  it('takes the first line of a cell as its title, and keeps merged cells in their columns', async () => {
    const rows =
      '<tr><td colspan=2>Game<td>Minutes<tr><td><p>Zip</p><p>Pass it on</p><td><td>5<tr><td colspan=2>Mirror<td>9';
    const reading = await paste(`<table>${rows}</table>`);
    expect([brief(reading), reading.items[0].words]).toEqual(['plan: Zip=300 | Mirror=540', 'Pass it on']);
  });

  it.each(['<div><span>- Zip - 5 min</span></div>', '<google-sheets-html-origin><table><tr><td>Zip<td>0:05</table>'])(
    'is read by its text when its HTML adds nothing: %s',
    async (html) => expect(brief(await paste(html, 'Zip\t7'))).toBe('plan: Zip=420'),
  );
});
