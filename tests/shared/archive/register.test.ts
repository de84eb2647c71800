import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { register, registerToCsv } from '../../../shared/archive/register';
import { standIns } from '../../../shared/people/roster';

const [ada, ben, cy] = ['Ada', 'Ben', 'Cy'].map((name) => ({ id: name, name }));
const at = (day, hour) => new Date(2026, 0, day, hour, 30).getTime();
const run = (from, players) => ({
  record: { participation: { players } },
  sittings: [{ from, until: from, here: players.map(({ id }) => id) }],
});

test('the register has a column for each day of the class’s term, and keeps those who have left', () => {
  const records = [
    run(at(13, 23), [ada]),
    run(at(13, 0), [ben]),
    run(at(6, 18), [ada, cy, ...standIns(1)]),
    run(at(1, 18), [ben]),
  ];
  const troupe = { people: [{ ...ada, name: 'Ada L' }, ben], termStart: at(2, 0) };
  expect(Papa.parse(registerToCsv(register(records, troupe)).trim()).data).toEqual([
    ['Name', '2026-01-06', '2026-01-13', 'Days present'],
    ['Ada L', 'present', 'present', '2'],
    ['Ben', 'absent', 'present', '1'],
    ['Cy', 'present', '', '1'],
  ]);
});

test('names stay text in a spreadsheet', () => {
  const cellFor = (name) => Papa.parse(registerToCsv({ days: [], people: [{ name, marks: [] }] })).data[1][0];
  for (const name of ['=SUM(A1)', '@ada', '-Ben']) expect(cellFor(name)).toBe(`'${name}`);
  for (const name of ['007', '3/4', '1e5', 'May 2', 'True']) expect(cellFor(name)).toBe(`\u2060${name}`);
  for (const name of ['May', 'Student 2', 'O"Neil, Jo', 'Иван']) expect(cellFor(name)).toBe(name);
});

test('with no roll, someone had joined by the time that a name below theirs is first seen', () => {
  const runs = [run(at(6, 18), [ben]), run(at(13, 18), [ada, ben, cy])];
  expect(register(runs, { people: [ada, ben, cy] }).people.map(({ marks }) => marks[0])).toEqual([
    'absent',
    'present',
    'blank',
  ]);
});
