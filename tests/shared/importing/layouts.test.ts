import { describe, expect, it } from 'vitest';
import { sheetsFromPaste } from '../../../shared/importing/open-list';
import { readList } from '../../../shared/importing/read-list';
import { brief } from './brief';

const read = async (text) => readList(await sheetsFromPaste(text));
const cellOf = (cell) => `<td>${cell.replace(/.+/g, '<p>$&</p>')}</td>`;
const tableOf = (...rows) => `<table>${rows.map((cells) => `<tr>${cells.map(cellOf).join('')}</tr>`).join('')}</table>`;

describe('a lesson form', () => {
  const BOXES = [
    ['Objectives', 'Listen to a partner'],
    ['Materials', 'Ball\nHats\nChairs'],
  ];

  it('gives the timed lines of its one box', async () => {
    const form = tableOf(...BOXES, ['Procedure', 'Zip (5 min)\nMirror (9 min)\nScenes (20 min)']);
    expect(brief(await read(form))).toBe('plan: Zip=300 | Mirror=540 | Scenes=1200');
  });

  it('gives its numbered lines', async () => {
    const form = tableOf(...BOXES, ['Activities', '1. Echo Market\n2. Slow Heist\n3. Two Doors']);
    expect(brief(await read(form))).toBe('drills: Echo Market | Slow Heist | Two Doors');
  });

  it('keeps a box of notes from the room, though its lines are timed', async () => {
    const notes = ['Private notes', 'Wilhelmina (5 min)\nBo (9 min)\nCy (20 min)'];
    const { items, document } = await read(tableOf(...BOXES, notes));
    const open = [...items.flatMap(({ title, words }) => [title, words]), ...document.map((line) => line.openText)];
    expect(open.join()).not.toContain('Wilhelmina');
  });

  it.each([
    [[['Private notes'], ['Wilhelmina (5 min)\nBo (9 min)\nCy (20 min)']]],
    [[['Private notes\nWilhelmina (5 min)\nBo (9 min)\nCy (20 min)']]],
  ])('of one column shows every box, and takes no plan from its notes', async (notes) => {
    const reading = await read(tableOf(['Year 9'], ['Zip (5 min)\nMirror (9 min)\nScenes (20 min)'], ...notes));
    expect(brief(reading)).toBe('plan: Zip=300 | Mirror=540 | Scenes=1200');
    expect(reading.document.map(({ text }) => text)).toContain('Year 9');
    expect(reading.document.map(({ openText }) => openText).join()).not.toContain('Wilhelmina');
  });

  it('is not seen in a timetable whose rows have timed steps', async () => {
    const steps = 'Lead (5 min)\nFollow (5 min)\nSwap (5 min)';
    const table = tableOf(['Game', 'Time', 'Steps'], ['Mirror', '15', steps], ['Bows', '2', 'Together']);
    expect(brief(await read(table))).toBe('plan: Mirror=900 | Bows=120');
  });
});

it.each(
  Object.entries({
    'a register that is folded in two': tableOf(
      ['No.', 'Name', 'No.', 'Name'],
      ['1', 'Anna Roy', '3', 'Paul Paz'],
      ['2', 'Timo Ash', '', ''],
    ),
    'a shared role': 'Puck - Anna Roy\nFairies - Paul Paz, Timo Ash',
    'a register with a count and a key below it':
      'Surname,First name,8 Sep\nRoy,Anna,/\nPaz,Paul,A\nAsh,Timo,/\nTotal present,,2\nA = absent,,',
    'a sign-in sheet':
      'Print name,Time in,Time out,Signature\nAnna Roy,6:50,9:30,AR\nPaul Paz,6:55,9:30,\nTimo Ash,7:00,8:45,TA',
    'a form that parents fill in':
      'Parent/guardian name,Child’s first name,Child’s last name\nSue Roy,Anna,Roy\nEve Paz,Paul,Paz\nTom Ash,Timo,Ash',
    'a register with a full row of totals': 'Name,May\nAnna Roy,x\nPaul Paz,x\nTimo Ash,x\nTotal présents,3',
    'teams in rows': 'Lighting,Anna Roy,Paul Paz\nSound,Timo Ash,',
    'a list between two rules': '---\n- Anna Roy\n- Paul Paz\n- Timo Ash\n---',
    'a list under broken front matter': `---\na: ${'['.repeat(4000)}\n---\n- Anna Roy\n- Paul Paz\n- Timo Ash`,
    'a double casting': 'Role,Actor\nPuck,Anna Roy / Paul Paz\nSnug,Timo Ash',
    'roles in front matter': '---\ntitle: Dream\ncast:\n  Puck: Anna Roy\n  Lord:\n    - Paul Paz\n    - Timo Ash\n---',
    'front matter with Windows line ends':
      '---\r\ncast:\r\n  - {name: Anna Roy, age: 9}\r\n  - {name: Paul Paz}\r\n  - {name: Timo Ash}\r\n---\r\n',
    'marks with no space after them': '##Class\n- Anna Roy\n-Paul Paz\n-Timo Ash',
    'a programme’s line': 'With Anna Roy, Paul Paz and Timo Ash.\n\n# Thanks\nTo the town.',
    'a list beside a program': '- Anna Roy\n- Paul Paz\n- Timo Ash\n```js\nAnn\nBen\nEve\nSam\nTom\n```',
  }),
)('finds the people of %s', async (_, text) => {
  expect(brief(await read(text))).toBe('people: Anna Roy | Paul Paz | Timo Ash');
});

it.each(
  Object.entries({
    'starts in brackets': '## Doors (6pm)\nCome in.\n## Scenes (6:15 pm)\nPlay.\n## End (7pm)\nGo home.',
    'times above their headings': '# Evening\n18:00 - 18:15\n## Doors\n18:15 - 19:00\n## Scenes',
    'phases that are merged over its rows':
      'Session,Start,End,Activity\nEvening,18:00,18:15,Doors\n,18:15,19:00,Scenes',
    'phases before its lengths': tableOf(
      ['Phase', 'Zeit', 'Geschehen'],
      ['Anfang', '15', 'Doors'],
      ['', '45', 'Scenes'],
    ),
    'its day above it': '# Tech day\nSaturday, in the hall\n6:00pm Doors\n6:15pm Scenes\n7:00pm End',
    'dots that lead to bare numbers':
      'Late show\nhost: Kaz\n\nDoors ..... 15\nScenes ..... 45\nInterval ..... 5\n\nbe out by 11',
    'a time of day after each length': '## Doors - 15 mins - 13:15\nCome in.\n## Scenes - 45 mins - 14:00\nPlay.',
    'the messages of a chat round it':
      '[12/05, 17:02] Nadia: the plan?\n[12/05, 17:09] Rob: 7.00 Doors\n7.15 Scenes\n8.00 End\n[12/05, 17:10] Nadia: lovely',
    'whole hours among its times': '10.45 - Doors\n11 - Scenes\n11.45 - End',
    noon: '11.45 - Doors\n12 noon - Scenes\n12.45 - End',
    'a sum under it': 'Doors 15 min\nScenes 45 min\n= 60 min',
    'a title only among its words': 'Event,Description,Length\nDoors,Come in,15\n,Scenes,45',
    'its own length last': 'Part,Length\nDoors,15\nScenes,45\nWorkshop length,60',
  }),
)('reads a plan with %s', async (_, text) => {
  expect(brief(await read(text))).toMatch(/^plan: Doors=900 \| Scenes=2700(?: \| End| \| Interval=300)?$/);
});

it('gives back the first column of what looked like teams, when drills are asked for', async () => {
  const sheets = await sheetsFromPaste('Sound Effects,Anna Roy,Paul Paz\nLighting,Timo Ash,Eve Lund');
  expect(readList(sheets).kind).toBe('people');
  expect(brief(readList(sheets, { kind: 'drills' }))).toBe('drills: Sound Effects | Lighting');
});

it('takes days for headings, and not for drills', async () => {
  const text =
    '## 12 May\n- Echo Market\n- Slow Heist\n## Friday\n- Two Doors\n- Low Choir\n## 14 May\n- Red Hat\n- Old Coat';
  expect(brief(await read(text))).toMatch(/^drills: Echo Market .* Old Coat$/);
});

it('takes a lone cell where the numbers are for a heading', async () => {
  const { items } = await read('No;Title;Length\nFirst half;;\n1;Zip;4\n2;Mirror;12\nSecond half;;\n3;Bows;3');
  expect(items.filter(({ isHeading }) => isHeading).map(({ title }) => title)).toEqual(['First half', 'Second half']);
});

it('says that a remark below a list is left out, and keeps a late name with holes in its row', async () => {
  const { items, warnings } = await read('Name,Class\nAnna Roy,4\nPaul Paz,4\nTimo Ash,5\nXiu Wen,\n4 enrolled,');
  expect(items.at(-1).title).toBe('Xiu Wen');
  expect(warnings.map(({ text }) => text)).toEqual([
    'Row 6 (4 enrolled) is taken to be a remark below the list, so it is left out.',
  ]);
});

it('reads each card of a sheet to cut out', async () => {
  const cards = tableOf(['Echo Market\nCall a ware.', 'Slow Heist\nSteal a chair.'], ['Two Doors\nChoose one.', '']);
  expect(brief(await read(cards))).toBe('drills: Echo Market | Slow Heist | Two Doors');
});

it('takes short titles before whole sentences', async () => {
  const steps = ['Show the picture and ask what they see in it.', 'Let each pair build a scene round what they saw.'];
  const rows = [
    ['5', 'Looking', steps[0]],
    ['20', 'Devising', steps[1]],
    ['9', 'Showing', `Now: ${steps[0]}`],
  ];
  expect(brief(await read(tableOf(['Minutes', 'Phase', 'Activity'], ...rows)))).toBe(
    'plan: Looking=300 | Devising=1200 | Showing=540',
  );
});

it('doubts a dash for a title', async () => {
  const { doubts } = await read('Block,Minutes\nZip,5\n—,10\nMirror,9');
  expect(doubts[0].text).toContain('has a time but no title');
});

it.each([
  'Salut Camille,\n1) Echo Market\n2) Slow Heist\n3) Two Doors\nBises, Agnès',
  'Game,Cards\nEcho Market,view\nSlow Heist,view\nTwo Doors,view',
  'Name der Übung,Gruppengröße,Beschreibung\nEcho Market,2,Rufen\nSlow Heist,1,Stehlen\nTwo Doors,4,Wählen',
])('finds the drills of %j', async (text) => {
  expect(brief(await read(text))).toBe('drills: Echo Market | Slow Heist | Two Doors');
});

it('doubts a plan that leaves out a heading like its rows in another section', async () => {
  const text =
    '## One\n### Zip (5 min)\n## Two\n### Echo (9 min)\n## Three\n### Mask (9 min)\n## Four\n### Free scenes';
  const { items, doubts } = await read(text);
  expect([...items.map(({ title }) => title), ...doubts.map((doubt) => doubt.text)].join()).toContain('Free scenes');
});

it('keeps a plan whole, though two of its columns are headed alike', async () => {
  const text = 'Game,Minutes,Player,Player\nMirror,5,Anna Roy,Paul Paz\nFreeze,9,Timo Ash,Anna Roy';
  expect(brief(await read(text))).toBe('plan: Mirror=300 | Freeze=540');
});

it('takes nobody for a total by their first name', async () => {
  expect(brief(await read('Name\nAnna Roy\nSum Wong\nPaul Paz'))).toBe('people: Anna Roy | Sum Wong | Paul Paz');
});

it('keeps the games that each have their players beside them', async () => {
  const text = 'Mirror,Anna Roy,Paul Paz\nFreeze,Timo Ash,Anna Roy\nScene 1,Paul Paz,Timo Ash';
  expect(brief(await read(text))).toBe('drills: Mirror | Freeze | Scene 1');
});
