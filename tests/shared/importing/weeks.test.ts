import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { readFile, readText } from './brief';

const weeksIn = ({ items }) => items.flatMap(({ title, week, isHeading }) => (isHeading ? [] : `${week} ${title}`));

it('gives each row of a syllabus its week, and leaves no column out', async () => {
  const reading = await readFile('syllabus.csv', readFileSync(new URL('lists/syllabus.csv', import.meta.url)));
  expect([reading.items.map(({ week }) => week), reading.leftOut, reading.totalSeconds]).toEqual([
    [1, 1, 2, 2, 3],
    [],
    7800,
  ]);
});

it.each([
  'Week,Activity,Minutes\n1,Zip,5\n,Mirror,9\n2,Scenes,20',
  'Week,Game\nWeek 1,Zip\nWeek 1,Mirror\nWeek two,Scenes',
  'Semaine;Exercice;Durée\nS1;Zip;5\nS1;Mirror;9\nS2;Scenes;20',
  'Week of,Activity,Minutes\n2027-01-04,Zip,5\n2027-01-04,Mirror,9\n2027-01-11,Scenes,20',
  'Activity,Minutes\nWeek 1: Names,\nZip,5\nMirror,9\nWeek 2: Places,\nScenes,20',
  '# Beginners\n## Week 1: Names\n- Zip - 5 min\n- Mirror - 9 min\n## Week 2: Places\n- Scenes - 20 min',
  '## Week 1\n- Zip\n- Mirror\n## Week 2\n- Scenes',
  '## Week 1 (90 min)\n- Zip - 5 min\n- Mirror - 9 min\n## Week 2 (90 min)\n- Scenes - 20 min',
  '## 1. Woche\n### Zip (5 min)\nIm Kreis.\n### Mirror (9 min)\nZu zweit.\n## 2. Woche\n### Scenes (20 min)\nFrei.',
  '## Semana 1\n|Actividad|Min|\n|-|-|\n|Zip|5|\n|Mirror|9|\n\n## Semana 2\n|Actividad|Min|\n|-|-|\n|Scenes|20|',
  'Week 1\nZip - 5 min\nMirror - 9 min\n\nWeek 2\nScenes - 20 min',
])('finds the weeks in %j', (text) => {
  const reading = readText(text);
  expect([weeksIn(reading), reading.leftOut]).toEqual([['1 Zip', '1 Mirror', '2 Scenes'], []]);
});

it('keeps a week that lists nothing as a row of its own', () => {
  expect(weeksIn(readText('- Week 1: Names\n- Week 2: Places'))).toEqual(['1 Week 1: Names', '2 Week 2: Places']);
});

it.each(['Topic', 'Name'])('takes no column of weeks’ titles for people: %s', (header) => {
  expect(weeksIn(readText(`Week,${header}\n1,Listening\n2,Trust`))).toEqual(['1 Listening', '2 Trust']);
});

it('gives no week where none is named', () => {
  expect(readText('Zip - 5 min\nWeekend Away - 9 min').items.filter((item) => 'week' in item)).toEqual([]);
});
