import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { sheetsFromFile } from '../../../shared/importing/open-list';
import { readList } from '../../../shared/importing/read-list';

const fileIn = (name) => readFileSync(new URL(`lists/${name}`, import.meta.url));

it.each(JSON.parse(fileIn('expected.json')))('reads $file', async ({ file, kind, titles, minutes, words }) => {
  const sheets = await sheetsFromFile(file, fileIn(file));
  const reading = readList(sheets);
  expect([reading.kind, reading.items.map(({ title }) => title)]).toEqual([kind, titles]);
  expect(reading.totalSeconds).toBe(minutes * 60);
  if (words) expect(reading.items.map((item) => item.words)).toEqual(words);
});
