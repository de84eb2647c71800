import { describe, expect, it } from 'vitest';
import { sheetsFromFile } from '../../../shared/importing/open-list';
import { readList } from '../../../shared/importing/read-list';
import { notesOn } from '../../../shared/importing/reading';
import { brief, readFile, readText, warningsOf } from './brief';

describe('a number in a title', () => {
  it.each([
    ['Lucky 7s\nCrazy 8s', 'drills: Lucky 7s | Crazy 8s'],
    ['80s Dance Party\nGone in 60 Seconds\nZip\nFreeze', 'drills: 80s Dance Party | Gone in 60 Seconds | Zip | Freeze'],
    ['Zip 5 min\nLucky 7s\n80s Party - 2 min', 'plan: Zip=300 | Lucky 7s | 80s Party=120'],
    ['18:00 Roaring 20s\n18:10 End', 'plan: Roaring 20s=600 | End'],
    ['Shake 30s\nFreeze 45s\nLucky 7s - 7s', 'plan: Shake=30 | Freeze=45 | Lucky 7s=7'],
  ])('is told from a length in %j', (text, expected) => expect(brief(readText(text))).toBe(expected));
});

describe('columns', () => {
  it.each([
    ['Name,Sketch,Mins\nJo,The Lift,5', 'plan: The Lift=300'],
    ['Act,Title,Mins\nOne,The Lift,5', 'plan: The Lift=300'],
    ['Student,Scene\nJo,The Lift', 'people: Jo'],
    ['Title,First name,Surname\nMs,Jo,Ash', 'people: Jo Ash'],
  ])('give the right titles in %j', (text, expected) => expect(brief(readText(text))).toBe(expected));

  it.each([
    'Instructions (private)',
    'Private description',
    'Details [teacher only]',
    'Teacher’s instructions',
    'Instructions for the leader',
    'Description (not for students)',
    'Private',
  ])('keep “%s” from the room', (header) => {
    expect(readText(`Title,Mins,${header}\nZip,5,Watch Jo`).items).toMatchObject([{ words: '', notes: 'Watch Jo' }]);
  });

  it.each([
    ['Title,Length,Unit,Props,Empty,Focus\nZip,5,min,Ball,,Voice', ['Columns left out: “Props” and “Focus”.']],
    ['Student,Notes\nJo,Shy', ['Column left out: “Notes”.']],
    ['Zip,5,Pass it on,Ball\nMirror,9,Copy them,None', ['Column left out: “Column D”.']],
    ['Title,Mins\nZip,5', []],
  ])('are named when left out of %j', (text, notes) => expect(notesOn(readText(text))).toEqual(notes));
});

describe('the time between rows', () => {
  it.each([
    ['Start,End,Title\n18:00,18:20,Zip\n18:30,19:00,Mirror', [undefined, 600]],
    ['Start,Title,Mins\n23:40,Zip,10\n,Mirror,5\n00:10,End,5', [undefined, undefined, 900]],
    ['Start,Title,Mins\n18:00,Zip,10\n,Sunday,\n19:00,End,5', [undefined, undefined, undefined]],
  ])('is kept in %j', (text, gaps) => expect(readText(text).items.map(({ gapBefore }) => gapBefore)).toEqual(gaps));

  it('is named when rows overlap', () => {
    expect(warningsOf(readText('Start,Title,Mins\n18:00,Zip,20\n18:10,Mirror,5'))).toEqual([
      'Row 3 (Mirror) starts 10 min before the row above ends, so it will start late.',
    ]);
  });
});

describe('an encoding', () => {
  const cyrillic = (text) => Uint8Array.from(text, (one) => one.charCodeAt(0) - (one > 'z' ? 0x350 : 0));

  it('is found and named for Russian names', async () => {
    const reading = await readFile('class.csv', cyrillic('Иван\nМария\nОльга\nДмитрий'));
    expect(brief(reading)).toBe('people: Иван | Мария | Ольга | Дмитрий');
    expect(notesOn(reading)).toEqual(['The letters are read as Cyrillic (Windows-1251).']);
  });

  it('is found for one Russian name, and for letters that come late in a long file', async () => {
    expect(brief(await readFile('class.csv', cyrillic('Иван')))).toBe('people: Иван');
    for (const encoding of ['utf8', 'latin1']) {
      const [{ blocks }] = await sheetsFromFile('class.csv', Buffer.from(`${'x'.repeat(250_000)}\nZoë`, encoding));
      expect(blocks.at(-1).text).toBe('Zoë');
    }
  });

  it.each(['José\nMaría\nIñigo\nBegoña', 'Chloé\nFrançois\nHélène', 'Søren\nÅsa', 'Renée', 'Zoë\nKofi'])(
    'is found for %j in Unicode, and is found or offered in Western letters',
    async (text) => {
      const titlesIn = ({ items }) => items.map(({ title }) => title).join('\n');
      for (const bytes of [Buffer.from(text), Buffer.from(`\ufeff${text}`), Buffer.from(text, 'utf16le')]) {
        const reading = await readFile('class.csv', bytes);
        expect([titlesIn(reading), reading.doubts.filter(({ about }) => about === 'letters')]).toEqual([text, []]);
      }
      const bytes = Buffer.from(text, 'latin1');
      const first = await readFile('class.csv', bytes);
      const answers = first.doubts.map(async ({ other }) =>
        readList(await sheetsFromFile('a', bytes, other?.encoding)),
      );
      expect([first, ...(await Promise.all(answers))].map(titlesIn)).toContain(text);
      expect(first.encodingNote).not.toBeNull();
    },
  );

  it.each([
    ['Łukasz', '\xa3ukasz'],
    ['Jiří Dvořák', 'Ji\xf8\xed Dvo\xf8\xe1k\nLudmila \xc8ern\xe1\nTom\xe1\x9a R\xf9\x9ei\xe8ka'],
    ['山田太郎', '\x8eR\x93c\x91\xbe\x98Y\n\x8d\xb2\x93\xa1\x89\xd4\x8eq\n\x97\xe9\x96\xd8\x88\xea\x98Y'],
    ['Jürgen Müller', 'J\x81rgen M\x81ller\nK\x84the Wei\xe1'],
    ['Zoë', '\xfe\xff\0Z\0o\0\xeb'],
  ])('is found for the people from %s on', async (first, bytes) => {
    const { kind, items } = await readFile('class.csv', Buffer.from(bytes, 'latin1'));
    expect([kind, items[0].title]).toEqual(['people', first]);
  });

  it('is asked about when a short list could be in two, until one is chosen', async () => {
    const bytes = Buffer.from('Jos\xe9\nMar\xeda\nI\xf1igo\nBego\xf1a', 'latin1');
    const { doubts } = await readFile('class.csv', bytes);
    expect(doubts[0].text).toMatch(/^Row 1 has “José, María, I.igo, Bego.a”, which in .+ would be “José, /);
    expect(doubts[0].text).toMatch(/Iñigo.*Ińigo|Ińigo.*Iñigo/);
    expect(readList(await sheetsFromFile('class.csv', bytes, 'windows-1252')).doubts).toEqual([]);
  });

  it.each([
    ['windows-1250', Buffer.from('\xa3ukasz', 'latin1')],
    ['utf-16le', Buffer.from('Łukasz', 'utf16le')],
  ])('can be chosen: %s', async (encoding, bytes) => {
    expect(brief(readList(await sheetsFromFile('class.csv', bytes, encoding)))).toBe('people: Łukasz');
  });
});

describe('a list of drills under headings', () => {
  it('keeps a long bold title', () => {
    const titles = ['Echo Market', 'Slow Heist', 'The Door That Nobody in the Room May Open'];
    const text = titles.map((title) => `**${title}**\nEveryone stands in a ring and takes a turn.`).join('\n\n');
    expect(brief(readText(text))).toBe(`drills: ${titles.join(' | ')}`);
  });

  it('keeps the last of a series, though it lacks the label that the others have', () => {
    const text = ['Echo', 'Heist', 'Choir', 'Ladder']
      .map((title, place) => `## Round: ${title}\n\n- ${place < 3 ? 'Debrief: ask' : 'Ask'} what each of them saw.`)
      .join('\n\n');
    expect(readText(text).items.map(({ title }) => title.slice(7))).toEqual(['Echo', 'Heist', 'Choir', 'Ladder']);
  });

  it('keeps a last heading that is like the drills, but none about the lesson', () => {
    const drills = ['Echo Market', 'Slow Heist', 'Low Choir', 'Soft Ladder', 'Two Doors'];
    const text = drills.map((title) => `## ${title}\n\nPlay it in a ring.\n\n### Tips\n\nKeep it slow.\n\n`).join('');
    const titlesOf = (ending) => readText(text + ending).items.map(({ title }) => title);
    expect(titlesOf('## Borrowed Coat\n\nPlay it in pairs.')).toEqual([...drills, 'Borrowed Coat']);
    expect(titlesOf('## Materials\n\nBring a ball.')).toEqual(drills);
  });

  it('takes weeks that are described as drills are', () => {
    const weeks = ['Week 1: Listening', 'Week 2: Status', 'Week 3: Endings'];
    const text = weeks
      .map((week) => `## ${week}\n\n### Description\n\nWe play in pairs.\n\n### Files\n\n- Sheet ${week.slice(8)}\n\n`)
      .join('');
    expect(brief(readText(text))).toBe(`drills: ${weeks.join(' | ')}`);
  });

  it('takes no template’s code for a title', () => {
    const picture = (name) => `{{<picture name="${name}">}}\n\nWe played for a full room that night.\n\n`;
    const text = `${picture('a')}${picture('b')}1. Echo Market\n2. Slow Heist\n3. Low Choir\n\n${picture('c')}`;
    expect(readText(text).items.map(({ title }) => title)).toEqual(['Echo Market', 'Slow Heist', 'Low Choir']);
  });
});

it('names a line with several lengths, unless the rest add up to the first', () => {
  expect(readText('Zip (5 min); Mirror (20 min)\nScenes (10 min)').doubts.map(({ text }) => text)).toEqual([
    'Row 1 (Zip (5 min); Mirror (20 min)) has several lengths, so check what comes of it.',
  ]);
  expect(readText('Pairs (10 min): lead (5 min), follow (5 min)\nScenes (10 min)').doubts).toEqual([]);
});

it('reads a table in HTML that stands in Markdown', async () => {
  const rows =
    '<tr>\n<td>until 9:00</td><td>Doors</td></tr>\n\n    <tr><td>9:00-9:10</td><td>Zip</td></tr>\n<tr><td>9:10-9:30</td><td>Mirror</td></tr>';
  const text = `---\n# Settings\nlayout: page\n---\n# Night\n\n<table>\n${rows}\n</table>`;
  expect(brief(await readFile('night.md', Buffer.from(text)))).toBe('plan: Doors | Zip=600 | Mirror=1200');
});
