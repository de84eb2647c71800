import { afterEach, describe, expect, it, vi } from 'vitest';
import { brief, readFile } from './brief';
import { makeWorkbook, timeCell } from './make-workbook';

const HOUR = 3600;
const RUNDOWN = [
  [null, 'How to fill this in'],
  [null, 'Note', null, 'Note'],
  ...Array.from({ length: 10 }, () => []),
  [null, 'Cue', 'Title', 'Time Start', 'Time End', 'Duration', 'Note'],
  [null, null, 'Morning'],
  [null, 1, 'Doors', timeCell(10 * HOUR), timeCell(11 * HOUR)],
  [null, 1.1, 'Hello', null, null, timeCell(600), 'Smile'],
  [null, 1.2, 'Zip', timeCell(13 * HOUR), null, timeCell(90)],
  [null, 1.3, 'Mirror', null, null, 7.5],
];
const AS_READ = 'plan: Morning | Doors=3600 | Hello=600 | Zip=90 | Mirror=450';

afterEach(() => vi.unstubAllEnvs());

describe('a workbook', () => {
  it('is read from a header far down and to the right', async () => {
    const reading = await readFile('day.xlsx', makeWorkbook({ Day: RUNDOWN }));
    expect(brief(reading)).toBe(AS_READ);
    expect(reading.choices).toMatchObject({ headerRow: 13, columns: { title: 2, length: 5, notes: 6 } });
    expect(reading.warnings.map(({ row }) => row)).toEqual([14]);
  });

  it.each(['UTC', 'America/Los_Angeles', 'Asia/Kathmandu', 'Europe/Amsterdam', 'Pacific/Kiritimati'])(
    'gives the same lengths in %s, from either calendar and from dates stored as text',
    async (zone) => {
      vi.stubEnv('TZ', zone);
      for (const is1904 of [false, true]) {
        expect(brief(await readFile('day.xlsx', makeWorkbook({ Day: RUNDOWN }, { is1904 })))).toBe(AS_READ);
      }
      const stored = (value) => ({ attributes: 't="d"', value });
      const rows = [
        ['Title', 'Length', 'Start', 'End'],
        ['Zip', stored('1899-12-30T00:10:00')],
        ['Tag', stored('00:01:30')],
        ['Late', null, stored('2030-03-31T23:30:00'), stored('2030-04-01T00:00:00')],
      ];
      expect(brief(await readFile('day.xlsx', makeWorkbook({ rows })))).toBe('plan: Zip=600 | Tag=90 | Late=1800');
    },
  );

  it('rounds a time cell to the second', async () => {
    const rows = [1, 59, 421, 3599].map((seconds) => ['Zip', timeCell(seconds)]);
    const { items } = await readFile('day.xlsx', makeWorkbook({ rows }));
    expect(items.map(({ seconds }) => seconds)).toEqual([1, 59, 421, 3599]);
  });

  it('opens at the first sheet that holds a list, or at the one that is asked for', async () => {
    const book = makeWorkbook({
      Cover: [['Fill in the next sheet']],
      Empty: [],
      Day: RUNDOWN,
      Class: [['Name'], ['Ines']],
    });
    expect(brief(await readFile('day.xlsx', book))).toBe(AS_READ);
    expect(brief(await readFile('day.xlsx', book, { kind: 'people' }))).toBe('people: Ines');
    expect(brief(await readFile('day.xlsx', book, { sheet: 0 }))).toBe('drills: Fill in the next sheet');
  });
});
