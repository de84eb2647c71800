import { describe, expect, it } from 'vitest';
import { MEGABYTE } from '../../../shared/util/limits';
import { readFile, readText } from './brief';
import { makeWorkbook, zipOf } from './make-workbook';

const bytesOf = (text) => Buffer.from(text, 'latin1');
const linesOf = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join('\n');
const OLD_OFFICE = bytesOf('\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1');

describe('a file of the wrong kind', () => {
  it.each([
    ['plan.pdf', bytesOf('%PDF-1.7'), /damaged/],
    ['photo.csv', bytesOf('\x89PNG\r\n'), /a picture/],
    ['photo.HEIC', bytesOf('x'), /a picture/],
    ['plan.xls', OLD_OFFICE, /old Excel workbook.*\.xlsx or CSV/],
    ['locked.xlsx', OLD_OFFICE, /password/],
    ['plan.docx', zipOf({ 'word/document.xml': '' }), /damaged/],
    ['plan.doc', OLD_OFFICE, /old Word document.*\.docx/],
    ['plan.ods', zipOf({ 'content.xml': '' }), /damaged/],
    ['talk.zip', zipOf({ 'content.xml': '<office:presentation/>' }), /slide show/],
    ['plan.numbers', zipOf({ 'Index/Document.iwa': '' }), /Numbers/],
    ['lists.zip', zipOf({ 'plan.csv': 'Zip,5' }), /Unpack it/],
    ['notes.txt', bytesOf('{\\rtf1'), /RTF.*paste/],
    ['plan.json', bytesOf('{"title":1}'), /JSON/],
    ['cut.xlsx', makeWorkbook({ Day: [['Zip', 5]] }).subarray(0, 300), /damaged/],
    ['program', Uint8Array.from({ length: 256 }, (_, byte) => byte), /not a list/],
    ['empty.csv', bytesOf(' \n,,\n'), /empty/],
  ])('is refused by name: %s', (name, bytes, message) => expect(readFile(name, bytes)).rejects.toThrow(message));

  it('is read all the same when only its name is wrong', async () => {
    expect((await readFile('plan.xls', bytesOf('Zip\t5'))).totalSeconds).toBe(300);
    expect((await readFile('plan.csv', makeWorkbook({ Day: [['Zip', 5]] }))).totalSeconds).toBe(300);
  });
});

describe('the limits', () => {
  it('refuses more than 5 MB, as a file or pasted', async () => {
    const text = 'x'.repeat(5 * MEGABYTE + 1);
    await expect(readFile('big.csv', bytesOf(text))).rejects.toThrow('5 MB');
    expect(() => readText(text)).toThrow('5 MB');
  });

  it('takes 5,000 rows and a header, and no more', async () => {
    const plan = (count) => `Title,Length\n${linesOf(count, (index) => `Drill ${index},1`)}`;
    expect(readText(plan(5000)).totalSeconds).toBe(5000 * 60);
    expect(readText(plan(5001))).toMatchObject({ items: [], refusal: expect.stringContaining('5,000 rows') });
    expect(() => readText(plan(100_000))).toThrow('5,000 rows');
    const rows = Array.from({ length: 6000 }, () => ['Zip', 1]);
    await expect(readFile('long.xlsx', makeWorkbook({ rows }))).rejects.toThrow('5,000 rows');
  });

  it('takes 200 people and no more, but would take them as drills', () => {
    const people = (count) => `Student\n${linesOf(count, (index) => `Ines ${index}`)}`;
    expect(readText(people(200)).items).toHaveLength(200);
    expect(readText(people(201)).refusal).toMatch(/201 people, and the limit is 200/);
    expect(readText(people(201), { kind: 'drills' }).items).toHaveLength(201);
  });

  it('refuses a workbook that unpacks to more than 50 MB, even if it says that it is small', async () => {
    const book = Buffer.from(
      makeWorkbook({ Day: [['Zip', 5]] }, { parts: { 'xl/big.xml': new Uint8Array(51 * MEGABYTE) } }),
    );
    await expect(readFile('big.xlsx', book)).rejects.toThrow('50 MB');
    const sizeOfLastPart = book.lastIndexOf('PK\x01\x02') + 24;
    book.writeUInt32LE(10, sizeOfLastPart);
    await expect(readFile('big.xlsx', book)).rejects.toThrow('50 MB');
  });

  it.each([
    ['XFD1', 'Row 1 has more than 256 columns'],
    ['Z1000000', 'Cell Z1000000 is far from the rest'],
  ])('names a stray cell at %s', async (address, message) => {
    const Day = `<row r="${address.replace(/\D+/, '')}"><c r="${address}"><v>1</v></c></row>`;
    await expect(readFile('stray.xlsx', makeWorkbook({ Day }))).rejects.toThrow(message);
  });

  it('has nothing to bring in from a header alone', () => {
    expect(readText('Title,Length').refusal).toMatch(/no rows/);
  });
});
