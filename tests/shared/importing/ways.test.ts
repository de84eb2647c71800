import { describe, expect, it } from 'vitest';
import { deckFrom } from '../../../shared/importing/deck';
import { readList } from '../../../shared/importing/read-list';
import { sheetsFromText } from '../../../shared/importing/sources/text';
import { brief, readText } from './brief';

const TWO_LISTS = '## Monday\n- Lantern Walk\n- Echo Market\n- Slow Heist\n\n## Props\n- Red Hat\n- Long Rope';
const LIST_AND_TABLE =
  '- Lantern Walk\n- Borrowed Coat\n- Slow Heist\n- Two Doors\n\n|Game|Noise|\n|-|-|\n|Echo Market|5|\n|Whisper Choir|1|\n|Velvet Ladder|2|';

describe('evidence', () => {
  it.each(
    Object.entries({
      'a plan among aims and materials': [
        '# Status\n## Aims\n- Look up\n- Stand tall\n- Take time\n## Zip (5 min)\nPass it.\n## Mirror (9 min)\nSlowly.\n## Homework\nWatch a show.',
        'plan: Zip=300 | Mirror=540',
      ],
      'lengths that add up to the one above them': [
        '## Plan (20 min)\n|Phase|Length|\n|-|-|\n|Zip|5|\n|Mirror|15|\n## Stretches\n- Neck 30 s\n- Arms 30 s\n- Legs 40 s',
        'plan: Zip=300 | Mirror=900',
      ],
      'a timed list above an untimed one': [
        '1. Zip (3:00)\n2. Mirror (4:00)\n3. Scenes (9:00)\n\nHere is what to do before you go home:\n\n- Lock the door\n- Stack the chairs',
        'plan: Zip=180 | Mirror=240 | Scenes=540',
      ],
      'timed lines among prose': [
        'Opening (10 minutes)\nWalk about and greet one another.\nScenes (30 minutes)\nTwo at a time, with no talking.\nSwap often and keep them short.',
        'plan: Opening=600 | Scenes=1800',
      ],
      'times on lines of their own': [
        '18:00\nDoors\n18:30\nFirst half\n19:10\nBows',
        'plan: Doors=1800 | First half=2400 | Bows',
      ],
      'times from the start': ['0:00 Zip\n0:05 Mirror\n0:20 End', 'plan: Zip=300 | Mirror=900 | End'],
      'lengths beside the titles in a table': [
        '|Phase|Who|\n|-|-|\n|Zip (5 min)|All|\n|Mirror<br>9 min|Pairs|',
        'plan: Zip=300 | Mirror=540',
      ],
      'lengths with remarks': ['|Game|Time|\n|-|-|\n|Zip|5 min (twice)|\n|Mirror|9 min|', 'plan: Zip=300 | Mirror=540'],
      'names under the facts of a meeting': [
        '**Date:** 3 May\n**Time:** 11:15 - 11:45\n**Chair:** Jo\n\n## Present\n- Anna Varga\n- Paul Okada',
        'people: Anna Varga | Paul Okada',
      ],
      'a table after a fenced note': [
        '```{tip}\nKeep it moving.\n```\n## Plan\n|Game|Min|\n|-|-|\n|Zip|5|\n|Mirror|9|\n\n## Teams\n|Team|Size|\n|-|-|\n|Reds|4|',
        'plan: Zip=300 | Mirror=540',
      ],
      'no length in a page reference': [
        'Zip 5 min\nRead Hamlet 3:10-45\nMirror 9 min',
        'plan: Zip=300 | Read Hamlet 3:10-45 | Mirror=540',
      ],
      'numbered blocks with bullets between them': [
        '1. Zip (5 min)\n2. Talk\n- Why?\n- How?\n- When?\n3. Mirror (9 min)',
        'plan: Zip=300 | Talk | Mirror=540',
      ],
      'French hours': ['- 9h-9h30 : Accueil\n- 9h30 à 11h : Scènes', 'plan: Accueil=1800 | Scènes=5400'],
      'German hours': ['- 9 bis 10 Uhr: Ankommen\n- 10.00 bis 10.45Uhr: Szenen', 'plan: Ankommen=3600 | Szenen=2700'],
      'a roster in minutes of a meeting': [
        '## Present\n- Anna Varga\n- Paul Okada\n- Timo Brandt\n## Other business\n- The hall is booked until the end of May.',
        'people: Anna Varga | Paul Okada | Timo Brandt',
      ],
      'a strange header over dates': [
        'Wer;Seit\nAnna Varga;04.02.2011\nTimo Brandt;17.09.2010',
        'people: Anna Varga | Timo Brandt',
      ],
      'speakers beside their talks': [
        '|Hora|Ponente|Charla|\n|-|-|-|\n|9:00|Ana Ruiz|El vacío|\n|10:00|Luis Paz|Fin|',
        'plan: El vacío=3600 | Fin',
      ],
      'times after prepositions': [
        '- Doors at 19:00\n- ab 19:30 Uhr Szenen\n- de 20h à 20h30 : Salut',
        'plan: Doors=1800 | Szenen=1800 | Salut=1800',
      ],
      'hedged lengths': [
        '- Zip (unos 5 minutos)\n- Mirror (9 min max)\n- End 1min (Jo)',
        'plan: Zip=300 | Mirror=540 | End=60',
      ],
      'no unit in a title after a time': ['- 19h00 Second half\n- 19h45 Bows', 'plan: Second half=2700 | Bows'],
      'a timed list after an untimed one and a sentence': [
        '- Hats\n- Chairs\n\nThis is how the evening will go.\n\n- 18:00 Zip\n- 18:10 Mirror\n- 18:30 End',
        'plan: Zip=600 | Mirror=1200 | End',
      ],
      'an untimed step in a timed list': [
        '## Before\n- Book the hall\n- Print\n- Pack\n## During\n- Arrive\n- Zip (5 min)\n- Mirror (9 min)',
        'plan: Arrive | Zip=300 | Mirror=540',
      ],
      'one table in two, with a rule and a day in it': [
        '|Time|What|Who|\n|-|-|-|\n|9:00-9:10|Zip|Jo|\n---\n|Day 2|\n|9:00-9:05|Echo|Al|\n\n|Time|What|\n|-|-|\n|9:05-9:10|End|',
        'plan: Zip=600 | Day 2 | Echo=300 | End=300',
      ],
      'a list whose words look like a header': [
        '# Course\n- Echo Market\n- Counting (min, max, total)\n- Slow Heist',
        'drills: Echo Market | Counting (min, max, total) | Slow Heist',
      ],
      'names after parts': ['# Cast\n- King: Anna Roy\n- Fool: Paul Paz', 'people: Anna Roy | Paul Paz'],
      'names before remarks': ['- Anna Roy, PhD\n- Paul Paz, MSc', 'people: Anna Roy, PhD | Paul Paz, MSc'],
      'untimed ends, but no line that stands apart': [
        '# Night\nkey = room 4\n\nHello\nZip 5 min\nMirror 9 min\nEcho 1 min\nBows',
        'plan: Hello | Zip=300 | Mirror=540 | Echo=60 | Bows',
      ],
      'spans with two hyphens': [
        '|Time|What|\n|-|-|\n|09:30--10:00|Zip|\n|10:00--10:10|End|',
        'plan: Zip=1800 | End=600',
      ],
      'no plan in two counts': [
        '## Group\n- Pupils: 10\n- Sessions: 6\n## Games\n- Echo Market\n- Slow Heist\n- Two Doors',
        'drills: Echo Market | Slow Heist | Two Doors',
      ],
      'the titles under bare times': [
        '- 09:00-12:00\n  - Scenes\n- 12:00-13:00\n  - Lunch\n  - Rest',
        'plan: Scenes=10800 | Lunch=3600',
      ],
      'several blocks on a line': [
        '- Zip (5 min) and Mirror (9 min); Echo 2 min\n- Pairs (10 min): lead (5 min), follow (5 min)',
        'plan: Zip=300 | Mirror=540 | Echo=120 | Pairs=600',
      ],
      'lengths in the midst of titles': [
        '- Zip (5 min + 2 min of talk)\n- Take a 10 min break\n- Mirror: 9 min in pairs\n- Doors (15 min before)',
        'plan: Zip (5 min + 2 min of talk)=420 | Take a 10 min break=600 | Mirror=540 | Doors (15 min before)',
      ],
      'numbered blocks, however bold': [
        '**1. Zip (5 min)**\n\nPass it round the ring.\n\n**2. Mirror (9 min)**: in pairs\n\n**3. Bows (1 min)**',
        'plan: Zip=300 | Mirror=540 | Bows=60',
      ],
      'names on one line of a document': [
        '# Minutes\nPresent: Anna Roy, Paul Paz (chair, for now) and Timo Ash.\n\n## Next\n- Book the hall for the spring',
        'people: Anna Roy | Paul Paz (chair, for now) | Timo Ash',
      ],
      'times among remarks': ['- Zip (9:00 - 9:10, Jo)\n- ca. 5 Min. Ende', 'plan: Zip=600 | Ende=300'],
      'no name in an ellipsis': ['- Anna Roy\n- Paul Paz\n- ...', 'people: Anna Roy | Paul Paz'],
      'a short list of titles': ['Velvet Ladder\nCaptain Borrow', 'drills: Velvet Ladder | Captain Borrow'],
      'a strange header over marks': ['Kuka,Arvosana\nAnna Varga,7\nPaul Okada,9', 'people: Anna Varga | Paul Okada'],
    }),
  )('finds %s', (_, [text, expected]) => expect(brief(readText(text))).toBe(expected));

  it('leans to the titles that are in the library', () => {
    const firstWith = (known) =>
      readList(sheetsFromText(LIST_AND_TABLE), {}, ({ title }) => known.includes(title)).items[0].title;
    expect([firstWith(['Slow Heist', 'Two Doors']), firstWith(['Velvet Ladder', 'Whisper Choir'])]).toEqual([
      'Lantern Walk',
      'Echo Market',
    ]);
  });
});

describe('a doubt', () => {
  it('offers a close second reading, and is settled by choosing either', () => {
    const first = readText(LIST_AND_TABLE);
    const [{ other }] = first.doubts.filter(({ about }) => about === 'way');
    const second = readText(LIST_AND_TABLE, other);
    expect([first, second].map(({ items }) => items.length).sort()).toEqual([3, 4]);
    expect(second.doubts.filter(({ about }) => about === 'way')).toEqual([]);
    expect(second.ways.map(({ id }) => id)).toEqual(first.ways.map(({ id }) => id));
  });

  it('names a time that is left out', () => {
    const { doubts } = readText('|Game|Min|\n|-|-|\n|Zip|5|\n|Mirror|9|\n|Scenes|20|\n\n- Bows - 2 min');
    expect(doubts[0].text).toBe('Row 7 (Bows - 2 min) has a time but is left out.');
    expect(doubts.slice(1).map(({ about }) => about)).toContain('way');
  });

  it.each([
    ['- Zip at 5 pm sharp\n- Mirror', /^Row 1 .* has a time that is not read as its length/],
    ['## Zip (5 min)\n## Mirror (9 min)\n## Bows', /^Row 3 \(Bows\) (is set like the rows|has no time)/],
    ['Name\nAnna Roy\nwho joins us from the spring term\nPaul Paz', /^Row 3 .* does not look like a name/],
    ['- Zip\n- Echo\n- Mirror (30 s)\n- Heist\n- Bows', /^Row 3 .* though most rows have none/],
    ['Game,Kesto\nZip,5\nMirror,9', /“Kesto” is left out, but may hold lengths/],
  ])('names a loose end of %j', (text, doubt) => {
    expect(readText(text).doubts.map((one) => one.text)).toContainEqual(expect.stringMatching(doubt));
  });

  it('is not raised by the length of the whole', () => {
    const text =
      '# Taller\n## Resumen\n|Dato|Valor|\n|-|-|\n|Duración|45 minutos|\n## Plan\n- Saludo (5 min)\n- Espejos (38 min)';
    expect([brief(readText(text)), readText(text).doubts]).toEqual(['plan: Saludo=300 | Espejos=2280', []]);
  });

  it('about the kind is settled by a title from the library', () => {
    expect(readList(sheetsFromText('Samson\nMedusa'), {}, ({ title }) => title === 'Medusa').doubts).toEqual([]);
  });

  it('names a line that has several lengths', () => {
    expect(readText('- Zip (5 min), then Mirror (9 min)\n- End (1 min)').doubts[0].text).toMatch(
      /^Row 1 .*several lengths/,
    );
  });

  it('is raised when nothing tells titles from names', () => {
    expect(readText('Samson\nMedusa').doubts).toMatchObject([{ other: { kind: 'people' } }]);
    expect(readText('Иван\nМария').doubts).toMatchObject([{ other: { kind: 'drills' } }]);
    for (const text of ['Ines\nKofi', 'Name\nSamson\nMedusa', 'Games:\nSamson\nMedusa'])
      expect(readText(text).doubts).toEqual([]);
  });
});

describe('a reading', () => {
  it.each([
    ['joins two lists', '# Night\n## First\n- Echo Market\n- Slow Heist\n## Second\n- Two Doors\n- Low Choir'],
    ['leaves out a list of titles', LIST_AND_TABLE],
    [
      'leaves out a timetable',
      '- Zip (5 min)\n- Mirror (9 min)\n- Bows (1 min)\n\n|At|What|\n|-|-|\n|9:00|Doors|\n|9:30|Bar|',
    ],
  ])('that %s is questioned, and another is offered', (_, text) => {
    const { doubts, ways } = readText(text);
    expect(doubts.at(-1).about).toBe('way');
    expect(doubts.length).toBeLessThan(3);
    expect(ways.filter(({ isClose }) => isClose).length).toBeGreaterThan(1);
  });

  it.each([
    '# Games\nWe play these when the room is too small to run in.\n\n- Echo Market\n- Slow Heist\n- Two Doors',
    '## Materials\n- Ball\n- Hats\n## Plan\n- Zip (5 min)\n- Mirror (9 min)\n- Bows (1 min)',
  ])('that accounts for all of %j is not', (text) => {
    const { doubts, ways } = readText(text);
    expect([doubts, ways.filter(({ isClose }) => isClose).length]).toEqual([[], 1]);
  });
});

describe('a click', () => {
  it('offers the other ways in which that line is a row', () => {
    const answers = readText(TWO_LISTS, { line: 2 }).ways.filter(({ isClose }) => isClose);
    expect(answers.length).toBeGreaterThan(1);
    for (const { id } of answers)
      expect(readText(TWO_LISTS, { line: 2, way: id }).items.map(({ row }) => row)).toContain(2);
  });

  it.each([
    [1, 'Monday'],
    [2, 'Lantern Walk'],
    [7, 'Red Hat'],
  ])('on line %i makes it a row', (line, title) => {
    expect(readText(TWO_LISTS, { line }).items).toContainEqual(expect.objectContaining({ row: line, title }));
  });

  it('on a line with a label takes the lines with that label', () => {
    const text = ['Anna Roy', 'Paul Paz', 'Timo Ash'].map((name, at) => `## Seat ${at}\n- Name: ${name}\n- Town: Hull`);
    expect(brief(readText(text.join('\n'), { line: 2 }))).toBe('people: Anna Roy | Paul Paz | Timo Ash');
  });

  it('that leaves a row out offers the lists that lack it', () => {
    const text = '## Games\n- Lantern Walk\n- Echo Market\n## More games\n- Two Doors\n- Low Choir\n- Slow Heist';
    const whole = readText(text).ways.find(({ count }) => count === 5);
    const { ways } = readText(text, { way: whole.id, without: [5] });
    expect(ways.filter(({ isClose }) => isClose).map(({ titles }) => titles)).toContainEqual([
      'Lantern Walk',
      'Echo Market',
    ]);
  });

  it('leaves a row out, with its length and its warning', () => {
    const reading = readText('Title,Length\nZip,5\nChat,\nMirror,9', { without: [3, 4] });
    expect([brief(reading), reading.totalSeconds, reading.warnings]).toEqual(['plan: Zip=300', 300, []]);
  });
});

it.each([
  '## Zip (5 min)\nPass it on. (Note to self: Wilhelmina)\n\n> Reminder: knees\n> and Wilhelmina\n\n## End (1 min)',
  'Title,Length,Instructions (private)\nZip,5,Wilhelmina',
  'Student,Allergies\nJo,Wilhelmina',
  '- Zip - 5 min\n- End - 9 min\n\n## Private notes\n- Wilhelmina\n- Hats',
])('has nothing private to show in the open of %j', (text) => {
  const { document, ways, doubts } = readText(text);
  expect(JSON.stringify(document)).toContain('Wilhelmina');
  expect(JSON.stringify([document.map(({ openText }) => openText), ways, doubts])).not.toContain('Wilhelmina');
});

it('keeps a table that is under a row from the room', () => {
  const [zip] = readText('## Zip (5 min)\nPass it.\n\n|Who|Notes|\n|-|-|\n|Jo|Shy|\n\n## End (1 min)').items;
  expect([zip.words, zip.notes]).toEqual(['Pass it.', 'Who, Notes\nJo, Shy']);
});

describe('a deck', () => {
  const CARDS = [
    'A dentist, afraid of teeth',
    'The last 5 minutes',
    'Late - again, and for the very last time this week',
  ];

  it.each([CARDS.join('\n'), CARDS.map((card, at) => `${at + 1}. ${card}`).join('\n')])(
    'takes each line of %j whole',
    (text) => expect(deckFrom(readText(text, { kind: 'deck' }), 'Starts')).toEqual({ name: 'Starts', cards: CARDS }),
  );

  it.each([
    ['Suggestion,From\nA lighthouse,Jo\nA lift,Al', 'Suggestion'],
    ['# Suggestions for places\n- A lighthouse\n- A lift', 'Suggestions for places'],
  ])('is known by its header or heading in %j', (text, name) => {
    const reading = readText(text);
    expect([reading.kind, deckFrom(reading, '')]).toEqual(['deck', { name, cards: ['A lighthouse', 'A lift'] }]);
  });

  it('names a card that is too long, and leaves it out', () => {
    const { items, warnings } = readText(`A lift\n${'far '.repeat(200)}`, { kind: 'deck' });
    expect([items.length, warnings[0].text]).toEqual([1, expect.stringContaining('longer than a card can be')]);
  });
});
