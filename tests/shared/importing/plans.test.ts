import { describe, expect, it } from 'vitest';
import { brief, readFile, readText, warningsOf } from './brief';

const CLEAN = 'Activity,Minutes\nCafé – warm-up,10\n"Yes, and",1.5\nScenes,28\n';
const AS_READ = 'plan: Café – warm-up=600 | Yes, and=90 | Scenes=1680';

describe('a plan as people save it', () => {
  it.each(
    Object.entries({
      'as clean CSV': CLEAN,
      'with semicolons and decimal commas': 'Activity;Minutes\nCafé – warm-up;10\nYes, and;1,5\nScenes;28',
      'with tabs': 'Activity\tMinutes\nCafé – warm-up\t10\nYes, and\t1.5\nScenes\t28',
      'with Excel’s hint': 'sep=;\nActivity;Minutes\nCafé – warm-up;10\nYes, and;1,5\nScenes;28',
      'with Windows line ends': CLEAN.replaceAll('\n', '\r\n'),
      'with old Mac line ends': CLEAN.replaceAll('\n', '\r'),
      'with empty rows': `\n,\n${CLEAN.replaceAll('\n', '\n,,\n\n')}`,
      'with a row of dashes': CLEAN.replace('\n', '\n---,-\n'),
      'under title rows': `Tuesday class\nTime:,18:00\n\n${CLEAN}`,
      'with no header': CLEAN.replace(/.*\n/, ''),
      'with no header, and numbered': '1;Café – warm-up;10\n2;Yes, and;1,5\n3;Scenes;28',
      'with spaces and capitals':
        ' ACTIVITY , duration_min \n Café – warm-up , 10\n "Yes, and" , 1.5 \nScenes,\u00a028',
      'in another order': 'Mins,Who,Exercise\n10,Jo,Café – warm-up\n1.5,Jo,"Yes, and"\n28,Al,Scenes',
      'in German': 'Übung;Dauer (Min.)\nCafé – warm-up;10\nYes, and;1,5\nScenes;28',
      'in seconds': 'Title,Length (s)\nCafé – warm-up,600\n"Yes, and",90\nScenes,1.68E+03',
      'with a row of units': 'Title,Length\n,(sec)\nCafé – warm-up,600\n"Yes, and",90\nScenes,1680',
      'with a column of units': 'Title,Length,Unit\nCafé – warm-up,10,min\n"Yes, and",90,seconds\nScenes,28,',
      'with minutes and seconds apart': 'Title,Minutes,Seconds\nCafé – warm-up,10,0\n"Yes, and",1,30\nScenes,28,',
      'as a Markdown table':
        '# Plan\n\n| Drill | Time |\n|---|--:|\n| **Café – warm-up** | 10 |\n| Yes, and | 90s |\n| Scenes | 28 |',
      'in a code fence': `\`\`\`csv\n${CLEAN}\`\`\``,
      'as a plain list': 'Café – warm-up - 10 min\nYes, and - 1,5 min\nScenes - 28',
      'as a numbered list': '1. Café – warm-up (10)\n2) Yes, and: 1:30\n3.\tScenes ... 28 minutes',
    }),
  )('reads the same %s', (_, text) => {
    const reading = readText(text);
    expect([brief(reading), reading.totalSeconds, reading.warnings]).toEqual([AS_READ, 2370, []]);
  });

  it.each(
    Object.entries({
      'UTF-8 with a mark': Buffer.from(`\ufeff${CLEAN}`),
      'UTF-8 with separate accents': Buffer.from(CLEAN.normalize('NFD')),
      'UTF-16': Buffer.from(`\ufeff${CLEAN}`, 'utf16le'),
      'UTF-16 with no mark': Buffer.from(CLEAN, 'utf16le'),
      'big-endian UTF-16': Buffer.from(`\ufeff${CLEAN}`, 'utf16le').swap16(),
      'Windows-1252': Buffer.from(CLEAN.replace('–', '\x96'), 'latin1'),
    }),
  )('reads the same in %s', async (_, bytes) => {
    expect(brief(await readFile('plan.csv', bytes))).toBe(AS_READ);
  });

  it.each([
    ['Warm-up - 1,5 min', 'Warm-up=90'],
    ['• 10 min Zip\n• 90s: Yes, and\n• 28 - Scenes', 'Zip=600 | Yes, and=90 | Scenes=1680'],
    ['Warm-up 10\nMirror 5', 'Warm-up=600 | Mirror=300'],
    ['Scene 1 - 10 min\nRound 2 5 min\nHalf-life - 3 x 2 min', 'Scene 1=600 | Round 2=300 | Half-life=360'],
    ['Warm-up, 10 min\nYes, and, 5 min', 'Warm-up=600 | Yes, and=300'],
    ['Warm-up 10 min, Mirror 5 min', 'Warm-up=600 | Mirror=300'],
    ['Drill - Minutes\nZip - 5\nMirror - 10', 'Zip=300 | Mirror=600'],
    ['Zip\t1\nMirror\t2\nFreeze\t3', 'Zip=60 | Mirror=120 | Freeze=180'],
    ['Zip,1:30\nMirror,2:00\nFreeze,3:00', 'Zip=90 | Mirror=120 | Freeze=180'],
    ['Title,Length\n"Yes" and,5\n"Mirror,10\nFreeze,2', '"Yes" and=300 | "Mirror=600 | Freeze=120'],
  ])('finds the titles and lengths in %j', (text, items) => expect(brief(readText(text))).toBe(`plan: ${items}`));

  it('keeps each row’s number, minimum, words, notes, category and other cells', () => {
    const header = 'Title,Length,Minimum,Words for the room,Private notes,Focus,Rounds';
    const { items } = readText(`${header}\n\nTrios,12,8,"Look up\nand out",Watch Jo,Status,3\nPairs,5-10 min`);
    expect(items).toMatchObject([
      { row: 3, seconds: 720, minimum: 480, words: 'Look up\nand out', notes: 'Watch Jo', category: 'Status' },
      { row: 4, seconds: 600, minimum: 300 },
    ]);
    expect(items.map(({ cells }) => cells.Rounds)).toEqual(['3', '']);
  });

  it('reads Min as a minimum beside Max', () => {
    expect(readText('Drill,Min,Max\nZip,5,10').items).toMatchObject([{ seconds: 600, minimum: 300 }]);
  });
});

describe('times of day', () => {
  it.each([
    'Start,End,Title\n18:00,18:15,Zip\n18:20,18:50,Mirror',
    'From,To,What\n1800,1815,Zip\n6:20 PM,6:50 PM,Mirror',
    'Time,Activity\n09.00 - 09.15,Zip\n09.15 - 09.45,Mirror',
    'Time,Activity\n1:00-1:15,Zip\n1:15-1:45,Mirror',
    '23:50\t00:05\tZip\n00:05\t00:35\tMirror',
    '09.00 - 09.15 Zip\n09.15 - 09.45 Mirror',
  ])('takes the difference in %j', (text) => expect(brief(readText(text))).toBe('plan: Zip=900 | Mirror=1800'));

  it.each([
    'Time,Activity\n18:00,Zip\n18:15,Mirror\n18:45,End',
    'Time,Activity\n23:50,Zip\n00:05,Mirror\n00:35,End',
    'Start,Activity\n12:50,Zip\n1:05,Mirror\n1:35,End',
    '1:00 Zip\n1:15 Mirror\n1:45 End',
    '6pm Zip\n6:15pm Mirror\n6:45pm End',
  ])('runs each start to the next in %j, and says that the last has no end', (text) => {
    const reading = readText(text);
    expect(brief(reading)).toBe('plan: Zip=900 | Mirror=1800 | End');
    expect(warningsOf(reading)).toEqual([expect.stringContaining('(End) has a start but no end')]);
  });

  it.each([
    ['Title,Length\nZip,1:30', 90, 'minutes and seconds'],
    ['Title,Length (h:mm)\nZip,1:30', 5400, 'hours and minutes'],
    ['Start,Title,Length\n9:00,Zip,1:30\n10:30,Mirror,0:15', 5400, 'hours and minutes'],
    ['Start,Title,Length\n9:00,Zip,1:30\n9:02,Mirror,0:15', 90, 'minutes and seconds'],
  ])('says how it read 1:30 in %j', (text, seconds, note) => {
    const { items, colonNote } = readText(text);
    expect([items[0].seconds, colonNote]).toEqual([seconds, expect.stringContaining(note)]);
  });
});

describe('a row with something wrong', () => {
  it('stays in the plan, with a warning that names it and the cause', () => {
    const reading = readText('Title,Length\nZip,soon\nMirror,\nFreeze,0\n,5\nTag,1,5');
    expect(brief(reading)).toBe('plan: Zip | Mirror | Freeze | Untitled=300 | Tag=60');
    expect(warningsOf(reading)).toEqual([
      'Row 2 (Zip) has “soon” where a length such as 5 min should be, so it is untimed.',
      'Row 3 (Mirror) has no length, so it is untimed.',
      'Row 4 (Freeze) has a length of “0”, so it is untimed.',
      'Row 5 has no title.',
      'Row 6 (Tag) has “5” beyond the last header. Check it for a stray separator.',
    ]);
  });

  it.each([
    ['Title,Length\nZip,5\nTotal,5', 'Row 3 (Total) is a total'],
    ['Title,Length\nZip,5\nTitle,Length', 'Row 3 (Title) repeats the header'],
    ['Harjoitus;Kesto\nZip;5', 'Row 1 (Harjoitus, Kesto) is taken to be the header'],
    ['Tuesday;\n\nZip;5', 'Row 1 (Tuesday) is taken to be a title'],
    ['Mirror,10\nTitle,Length\nZip,5', 'Row 1 (Mirror, 10) is taken to be a title'],
    ['Title,Length,Minimum\nZip,5,8', 'Row 2 (Zip) has a minimum of “8”, which is more than its length'],
  ])('is named when something is left out of %j', (text, warning) => {
    const reading = readText(text);
    expect([brief(reading), warningsOf(reading)]).toEqual(['plan: Zip=300', [expect.stringContaining(warning)]]);
  });

  it('is untimed when its times are out of order', () => {
    const reading = readText('Start,End,Title\n18:30,18:10,Zip');
    expect(warningsOf(reading)).toEqual(['Row 2 (Zip) ends before it starts, so it is untimed.']);
  });
});

describe('the user’s choices', () => {
  const text = 'Title,Length,Short\nZip,1:30,1\nMirror,30,2';

  it.each([
    [{ colon: 'h:mm', unit: 'seconds' }, 'plan: Zip=5400 | Mirror=30'],
    [{ columns: { length: 2 } }, 'plan: Zip=60 | Mirror=120'],
    [{ columns: { length: null } }, 'drills: Zip | Mirror'],
    [{ kind: 'people' }, 'people: Zip | Mirror'],
    [{ headerRow: null }, 'plan: Title | Zip=90 | Mirror=1800'],
    [{ headerRow: 2 }, 'plan: Mirror=1800'],
  ])('follows %j', (wishes, expected) => expect(brief(readText(text, wishes))).toBe(expected));
});

it.each([
  'Time,Activity\n9:00-9:30,Doors\n9:30-10:00,Scenes\n10:00-10:30,\n10:30-11:00,\n11:00-11:10,Bows',
  'Start,Monday,Tuesday\n9:00,Doors,Doors\n9:30,Scenes,Masks\n10:00,,\n10:30,,\n11:00,Bows,Bows\n11:10,,',
])('runs a block on through the empty times below it, and says so: %j', (text) => {
  const reading = readText(text);
  expect(brief(reading)).toBe('plan: Doors=1800 | Scenes=5400 | Bows=600');
  expect(warningsOf(reading)[0]).toMatch(/^Row 4 .* has only a time, so “Scenes” goes on through it\.$/);
});

it('keeps apart the times of a plan that has no titles yet', () => {
  const reading = readText('Start,End,Activity\n18:00,18:10,\n18:10,18:30,');
  expect(brief(reading)).toBe('plan: Untitled=600 | Untitled=1200');
});
