import { describe, expect, it } from 'vitest';
import { readFile, readText } from './brief';

/** Lengths are in minutes. */
const CASES = {
  'blocks of HTML': [
    [
      '# Games\n<h3>\n  Echo Market\n</h3>\n<p>\n  Call out a ware to the room.\n</p>\n<film id="a"></film>\n\n<h3>Slow Heist</h3>\n<p>Steal one chair, slowly.</p>',
      'drills: Echo Market | Slow Heist',
    ],
    [
      '## Cast\n<div class="a">\n  <img src="a.png">\n  <h3>Anna Roy</h3>\n  <div>Chair</div>\n</div>\n<div><h3>Paul Paz</h3><p>Lights</p></div>\n<div><h3>Maria Ash</h3><p>Sound</p></div>',
      'people: Anna Roy | Paul Paz | Maria Ash',
    ],
    [
      '# Plan\n<ul><li>Zip - 5 min<ul><li>Eyes first</li></ul></li>\n\n<li>Mirror - 9 min</li></ul>',
      'plan: Zip=5 | Mirror=9',
    ],
    ['<div align="center">\n\n- Zip - 5 min\n- Mirror - 9 min\n\n</div>', 'plan: Zip=5 | Mirror=9'],
    ['- Anna Roy\n- Zoë <b>&\n- Paul Paz', 'people: Anna Roy | Zoë <b>& | Paul Paz'],
  ],
  'Markdown’s own marks': [
    [
      '9:00-9:10 [**Zip**](a.md)\\\n9:10-9:30 Mirror[^1]\\\n9:30-9:35 Q\\&A {: .wide}',
      'plan: Zip=10 | Mirror=20 | Q&A=5',
    ],
    [
      '::: plan\n- Zip - 5 min <!-- or\nless -->\n- <kbd>Mirror</kbd> - 9 min\n:::\n{% include end.html %}',
      'plan: Zip=5 | Mirror=9',
    ],
  ],
  'a break that is set apart': [
    [
      '14.00-14.10 Zip\n\n14.10-15.00 Mirror\n\n**Tea 15.00-15.30**\n\n15.30-16.00 Scenes',
      'plan: Zip=10 | Mirror=50 | Tea=30 | Scenes=30',
    ],
    [
      '- 9:00 Zip\n- 9:10 Mirror\n\n### 9:30 Tea\n\n- 9:45 Scenes\n- 10:00 End',
      'plan: Zip=10 | Mirror=20 | Tea=15 | Scenes=15 | End',
    ],
    [
      '- Zip (5 min)\n- Mirror (20 min)\n\n**Tea (10 min)**\n\n- Scenes (30 min)',
      'plan: Zip=5 | Mirror=20 | Tea=10 | Scenes=30',
    ],
    ['9.00 Zip\n9.10 Mirror\nClose 9.30', 'plan: Zip=10 | Mirror=20 | Close'],
    ['|Time|What|\n|-|-|\n|9:00-9:10|Zip|\n|Tea (9:10-9:30)|\n|9:30-9:45|Mirror|', 'plan: Zip=10 | Tea=20 | Mirror=15'],
  ],
  'a last time': [
    ['0 min: Zip\n10 min: Mirror\n40 min: Scenes\n55 min: End', 'plan: Zip=10 | Mirror=30 | Scenes=15 | End'],
    ['00:00 Zip\n05:00 Mirror\n12:30 End', 'plan: Zip=5 | Mirror=7.5 | End'],
    ['Time,What\n9:00,Zip\n9:10,Mirror\n9:30,', 'plan: Zip=10 | Mirror=20'],
    ['9:00 Zip\n9:10 Mirror\n9:30', 'plan: Zip=10 | Mirror=20'],
    ['Time,What\n9.00,Zip\n9.10,Mirror\n9.30 Close,', 'plan: Zip=10 | Mirror=20 | Close'],
  ],
  'times from the start': [
    '### 0–10 · Zip\nPass it on.\n### 10–40 · Mirror\nCopy them.\n### 40–55 · Scenes\nPlay.',
    '0-10 Zip\n10-40 Mirror\n40-55 Scenes',
    '- Zip (0-10)\n- Mirror (10-40)\n- Scenes (40-55)',
    '- Minuto 0 a 10: Zip\n- Minuto 10 a 40: Mirror\n- Minuto 40 a 55: Scenes',
    "0'–10' Zip\n10'–40' Mirror\n40'–55' Scenes",
    '00:00–00:10 Zip\n00:10–00:40 Mirror\n00:40–00:55 Scenes',
    '0:00–10:00 Zip\n10:00–40:00 Mirror\n40:00–55:00 Scenes',
    'Min,Activity\n0-10,Zip\n11-40,Mirror\n41-55,Scenes',
    '[0-10 min] Zip\n[10-40 min] Mirror\n[40-55 min] Scenes',
    '|Minuto|Actividad|\n|-|-|\n|0–10|Zip|\n|10–40|Mirror|\n|40–55|Scenes|',
    '|Time|Activity|\n|-|-|\n|0:00–10:00|Zip|\n|10:00–40:00|Mirror|\n|40:00–55:00|Scenes|',
  ].map((text) => [text, 'plan: Zip=10 | Mirror=30 | Scenes=15']),
  'times of day as they are written': [
    '9h-9h30 : Zip\n9h30-11h : Mirror',
    'De 9h à 9h30 : Zip\nDe 9h30 à 11h : Mirror',
    '9 h 00 – 9 h 30 Zip\n9 h 30 – 11 h Mirror',
    '9:00 Uhr – 9:30 Uhr: Zip\n9:30 Uhr – 11:00 Uhr: Mirror',
    '9.00 bis 9.30 Uhr Zip\n9.30 bis 11 Uhr Mirror',
    '9:00 a 9:30 hs. Zip\n9:30 a 11:00 hs. Mirror',
    'De 9:00 a 9:30 horas: Zip\nDe 9:30 a 11:00 horas: Mirror',
    '9:00 a. m. - 9:30 a. m. Zip\n9:30 a. m. - 11:00 a. m. Mirror',
    '10:00-10:30am Zip\n10:30am-noon Mirror',
    '9:00-9:30 CET Zip\n9:30-11:00 CET Mirror',
    '9:00 AM - 9:30 AM (EST): Zip\n9:30 AM - 11:00 AM (EST): Mirror',
    '9-9:30 Zip\n9:30-11 Mirror',
    '9h/9h30 Zip\n9h30/11h Mirror',
    '- Zip: 9:00 AM - 9:30 AM\n- Mirror: 9:30 AM - 11:00 AM',
    '- Zip (9h00-9h30)\n- Mirror (9h30-11h00)',
    '- Zip, de 9h à 9h30\n- Mirror, de 9h30 à 11h',
    '🕘 9:00–9:30 | Zip | Jo\n🕘 9:30–11:00 | Mirror | Al',
    '9:00 - 9:30 (30 min) Zip\n9:30 - 11:00 (90 min) Mirror',
    '11:30 - 12:00 Zip\n12:00 - 1:30 Mirror',
    '## Zip\n9:00 - 9:30\n\nPass it on.\n## Mirror\n9:30 - 11:00\n\nCopy them.',
    'Mon 9:00-9:30 Zip\nMon 9:30-11:00 Mirror',
    '9:00-9:30: 1. Zip\n9:30-11:00: 2. Mirror',
    'Hora inicio;Hora fin;Actividad\n9:00;9:30;Zip\n9:30;11:00;Mirror',
    '|Zeit|Inhalt|Methode|\n|-|-|-|\n|9:00 -<br>9:30|Zip|Plenum|\n|9:30<br>11:00|Mirror|Paare|',
  ].map((text) => [text, 'plan: Zip=30 | Mirror=90']),
  'lengths as they are written': [
    '- Zip (une demi-heure)\n- Mirror (1 heure 30)',
    '- Zip (media hora)\n- Mirror (1 hora y 30 minutos)',
    '- Zip (eine halbe Stunde)\n- Mirror (1 Stunde und 30 Minuten)',
    '- Zip (ca. 30 Min.)\n- Mirror (ca. 1,5 Std.)',
    '- Zip (30 min aprox.)\n- Mirror (aproximadamente 90 minutos)',
    '- Zip (0h30)\n- Mirror (1h30)',
    '- 0h30 Zip\n- 1h30 Mirror',
    '- Zip (durée : 30 min)\n- Mirror (Dauer 90 Min.)',
    '- Zip – ⏱️ 30 min\n- Mirror (⏱ 90 min)',
    '- Zip (±30 min)\n- Mirror (+/- 90 min)',
    "- [30 min] Zip\n- (90') Mirror",
    '- Zip / 30 min\n- Mirror / 90 min',
    "- Zip (2 x 15 min)\n- Mirror (3 × 30')",
    '## Zip\n*30 minutes*\n\nPass it on.\n## Mirror\n(90 minutes)\n\nCopy them.',
    '## Zip\nTiempo estimado: 30 minutos.\n## Mirror\n**Zeit:** ca. 90 Minuten',
    '## Zip\nDuration: 30 min, in pairs\n## Mirror\nDuration: 90 min - whole group',
    '- Zip - 30 min\n- Mirror - 90 min\n- Total : 2h',
    '|Phase|Durée|\n|-|-|\n|Zip|30 min|\n|Mirror|90 min|\n|**Total séance**|2 h|',
    '|Activity|Time|\n|-|-|\n|Zip|30 min each|\n|Mirror|90 min + questions|',
    '|Zeit|Phase|\n|-|-|\n|30´|Zip|\n|90`|Mirror|',
  ].map((text) => [text, 'plan: Zip=30 | Mirror=90']),
  'plans of other shapes': [
    '1. Zip (10 min)\n   - Duration: 10 min\n2. Mirror (30 min)\n3. Scenes (15 min)',
    '### 1️⃣ Zip — 10 min\n### 2️⃣ Mirror — 30 min\n### 3️⃣ Scenes — 15 min',
    '|Time|Length|Activity|\n|-|-|-|\n|9:00|10|Zip|\n|9:10|30|Mirror|\n|9:40|15|Scenes|',
    "|#|Phase|Zeit|Sozialform|\n|-|-|-|-|\n|1|Zip|10'|PL|\n|2|Mirror|30'|GA|\n|3|Scenes|15'|EA|",
    '|Zeit|Dauer|Inhalt|Wer|\n|-|-|-|-|\n|9:00|0:10|Zip|Jo|\n|9:10|0:30|Mirror|Al|\n|9:40|0:15|Scenes|Jo|',
    '|Horaire|Intervenant|Contenu|\n|-|-|-|\n|9h-9h10|Jo|Zip|\n|9h10-9h40|Al|Mirror|\n|9h40-9h55|Bo|Scenes|',
    '|Hora|Responsable|Sesión|\n|-|-|-|\n|9:00-9:10|Jo|Zip|\n|9:10-9:40|Al|Mirror|\n|9:40-9:55|Bo|Scenes|',
    '- 9:00 (10 min) Zip\n- 9:10 (30 min) Mirror\n- 9:40 (15 min) Scenes',
    '- Zip (0:00-0:10)\n- Mirror (0:10-0:40)\n- Scenes (0:40-0:55)',
    '- Zip (0:00-10:00)\n- Mirror (10:00-40:00)\n- Scenes (40:00-55:00)',
    '00:00-10:00 Zip\n10:00-40:00 Mirror\n40:00-55:00 Scenes',
    '- Zip (min 0-10)\n- Mirror (min 10-40)\n- Scenes (min 40-55)',
    '## Minutes 1-10: Zip\n## Minutes 11-40: Mirror\n## Minutes 41-55: Scenes',
    '- Zip (10 min, 9:00-9:10)\n- Mirror (30 min, 9:10-9:40)\n- Scenes (15 min, 9:40-9:55)',
    '- Zip (10 minutes) ✅\n- Mirror [30m]\n- Scenes ~15min',
    '**Zip** *(10 min)*: pass it on.\n\n**Mirror** *(30 min)*: copy them.\n\n**Scenes** *(15 min)*: play.',
    '- 9:00 - Zip - 10 min\n- 9:10 - Mirror - 30 min\n- 9:40 - Scenes - 15 min',
    '9:00\n: Zip\n\n9:10\n: Mirror\n\n9:40\n: Scenes\n\n9:55',
    '#### 9:00 - 9:10\n**Zip**\n#### 9:10 - 9:40\n**Mirror**\n#### 9:40 - 9:55\n**Scenes**',
    '### 9:00 - 9:10\n#### Zip\n### 9:10 - 9:40\n#### Mirror\n### 9:40 - 9:55\n#### Scenes',
    '9:00 | Zip\n9:10 | Mirror\n9:40 - 9:55 | Scenes',
    'ab 9:00 Uhr Zip\n9:10 Uhr Mirror\nca. 9:40 - 9:55 Uhr Scenes',
    '9:00:Zip\n9:10:Mirror\n9:40-9:55:Scenes',
    '9:00-Zip\n9:10-Mirror\n9:40-9:55-Scenes',
    '9:00—Zip\n9:10—Mirror\n9:40–9:55—Scenes',
    '9h00. Zip\n9h10. Mirror\n9h40-9h55. Scenes',
    '- Zip (10 Min.) [Plenum]\n- Mirror (30 Min., PA)\n- Scenes (EA, 15 Min.)',
    '<dl><dt>9:00-9:10</dt><dd>Zip</dd><dt>9:10-9:40</dt><dd>Mirror</dd><dt>9:40-9:55</dt><dd>Scenes</dd></dl>',
    '<table><tr><th>Time</th><th>Room</th><th>Activity</th></tr><tr><td>9:00-9:10</td><td rowspan="3">Hall</td><td>Zip</td></tr><tr><td>9:10-9:40</td><td>Mirror</td></tr><tr><td>9:40-9:55</td><td>Scenes</td></tr></table>',
  ].map((text) => [text, 'plan: Zip=10 | Mirror=30 | Scenes=15']),
  'the column of titles': [
    [
      '|Time|Stage|Format|\n|-|-|-|\n|9:00|Zip|Ring|\n|9:10|Tea|—|\n|9:40|Scenes|Pairs|\n|9:55|Close|—|',
      'plan: Zip=10 | Tea=30 | Scenes=15 | Close',
    ],
    [
      'Stage,Activity,Minutes\nZip,Game,5\nMirror,Game,9\nHeist,Scene,7\nEcho,Game,3',
      'plan: Zip=5 | Mirror=9 | Heist=7 | Echo=3',
    ],
    ['Room,Activity,Minutes\nHall,Zip,5\nYard,Zip,9\nLoft,Echo,7', 'plan: Zip=5 | Zip=9 | Echo=7'],
    ['Who,Activity,Minutes\nAnna Roy,Zip,5\nPaul Paz,Zip,9\nMaria Ash,Echo,7', 'plan: Zip=5 | Zip=9 | Echo=7'],
    [
      '|Time|Round|Prop|\n|-|-|-|\n|9.00|Zip, 3 min|Ball|\n|9.03|Mirror, 6 min|Hat|\n|9.09|Echo, 4 min||',
      'plan: Zip=3 | Mirror=6 | Echo=4',
    ],
    ['Start,Title\n9:00,Zip (3 min)\n9:03,Mirror (6 min)', 'plan: Zip=3 | Mirror=6'],
  ],
  'a row of one cell': [
    [
      '|**Stage**|\n|Anna Roy|Leeds|\n|Paul Paz|York|\n|**Booth**|\n|Maria Ash|Hull|',
      'people: Anna Roy | Paul Paz | Maria Ash',
    ],
    ['|Our night||\n|-|-|\n|Game|Minutes|\n|Zip|5|\n|Mirror|9|', 'plan: Zip=5 | Mirror=9'],
    [
      '<table><tr><th colspan="2">Our night</th></tr><tr><td>Troupe</td><td>Hora</td></tr><tr><td>Owls</td><td>19:00-19:20</td></tr><tr><td>Foxes</td><td>19:20-19:50</td></tr></table>',
      'plan: Owls=20 | Foxes=30',
    ],
    ['|**Zip**|Pass a clap|\n|**Mirror**|\n|**Freeze tag**|Swap in|', 'drills: Zip | Mirror | Freeze tag'],
  ],
  'cast lists': [
    ...[' | ', ' – ', ' ..... ', '......', ': '].map(
      (mark) => `THE KING${mark}Anna Roy\nGuard 1${mark}Paul Paz\nOlivia${mark}Maria Ash`,
    ),
    '- King (Anna Roy)\n- Guard (Paul Paz)\n- Olivia (Maria Ash)',
    '|Part|Played by|\n|-|-|\n|Olivia|Anna Roy|\n|Antonio|Paul Paz|\n|Sebastian|Maria Ash|',
    'Anna Roy as the King\nPaul Paz as Guard 1\nMaria Ash as Olivia',
    '- Sebastian: Anna Roy\n- Antonio: Paul Paz\n- Olivia: Maria Ash',
    '|King|Anna Roy|\n|Guard|Paul Paz|\n|Ghost|Maria Ash|',
  ].map((text) => [text, 'people: Anna Roy | Paul Paz | Maria Ash']),
  'drills with their leaders': [
    ['- Freeze tag - Anna\n- Mirror - Paul\n- Word ball - Maria', 'drills: Freeze tag | Mirror | Word ball'],
  ],
  'a timetable in pieces': [
    '|Time|Game|Room|\n|-|-|-|\n|9:00|Zip|A|\n|9:10|Mirror|B|\n\n- 9:40 Scenes\n- 9:55 Close',
    '|Time|Game|\n|-|-|\n|9:00|Zip|\n|9:10|Mirror|\n\n|Room|Start|Title|\n|-|-|-|\n|A|9:40|Scenes|\n|A|9:55|Close|',
  ].map((text) => [text, 'plan: Zip=10 | Mirror=30 | Scenes=15 | Close']),
  'starts from a moment': [
    'T+0–10 Zip\nT+10–40 Mirror\nT+40–55 Scenes\nT+55 Close',
    'Time,Step\n+0,Zip\n+10,Mirror\n+40,Scenes\n+55,Close',
    'T+0 Zip\nT+10 Mirror\nT+40 Scenes\nT+55 Close',
    '- T-10 min: Zip\n- T0: Mirror\n- T+30 min: Scenes\n- T+45 min: Close',
    'Time,Game\nT+20,Zip\nT+30,Mirror\nT+1h,Scenes\nT+1:15,Close',
  ].map((text) => [text, 'plan: Zip=10 | Mirror=30 | Scenes=15 | Close']),
  'Roman numbers and letters': [
    ['## I. Zip (5 min)\n## II. Mirror (9 min)', 'plan: Zip=5 | Mirror=9'],
    ['9:00 I. Zip\n9:10 II. Close', 'plan: Zip=10 | Close'],
    ['Name\nA. Roy\nB. Paz', 'people: A. Roy | B. Paz'],
    ['Title,Length\nT-800,5\nT-1000,9', 'plan: T-800=5 | T-1000=9'],
    ['A) Zip - 5 min\nB) Mirror - 9 min', 'plan: Zip=5 | Mirror=9'],
    ['Title,Length\ni. Zip,5\nii. Mirror,9', 'plan: Zip=5 | Mirror=9'],
    ['Name\nA. Roy\nB. Paz\nV. Ash', 'people: A. Roy | B. Paz | V. Ash'],
  ],
  'facts round a list': [
    [
      '# Spring\n## Hall\nThe old mill\n## Day\nTo be agreed\n## Strands\n|No|Topic|\n|-|-|\n|1|Masks|\n|2|Voice|\n|3|Falls|',
      'drills: Masks | Voice | Falls',
    ],
  ],
  rosters: [
    [
      '1. Anna Roy (she/her)\n2. Paul Paz (he/him)\n3. Maria Ash (they)',
      'people: Anna Roy (she/her) | Paul Paz (he/him) | Maria Ash (they)',
    ],
    ['- Anna Roy - 12 ans\n- Paul Paz - 13 ans\n- Maria Ash - 12 ans', 'people: Anna Roy | Paul Paz | Maria Ash'],
    ['- Anna Roy (12)\n- Paul Paz (13)\n- Maria Ash (12)', 'people: Anna Roy | Paul Paz | Maria Ash'],
    ['Nr;Name;Vorname;Klasse\n1;Roy;Anna;8a\n2;Paz;Paul;8a', 'people: Anna Roy | Paul Paz'],
    ['Nom;Prénom;Classe\nRoy;Anna;5h\nPaz;Paul;5h', 'people: Anna Roy | Paul Paz'],
    [
      'Name,Email,Joined\nAnna Roy,a@example.org,2024-03-01 10:02\nPaul Paz,p@example.org,2024-03-01 10:15\nMaria Ash,m@example.org,2024-03-01 10:31',
      'people: Anna Roy | Paul Paz | Maria Ash',
    ],
    ['- Anna Roy · Chair\n- Paul Paz · Lights\n- Maria Ash · Sound', 'people: Anna Roy | Paul Paz | Maria Ash'],
  ],
};

describe.each(Object.entries(CASES))('%s', (_, cases) => {
  it.each(cases)('%j', async (text, expected) => {
    const { kind, items } = await readFile('list.md', Buffer.from(text));
    const rows = items.map(({ title, seconds }) => (seconds ? `${title}=${seconds / 60}` : title));
    expect(`${kind}: ${rows.join(' | ')}`).toBe(expected);
  });
});

it.each([
  ['9:00-9:10 Zip\n9:20-9:30 Mirror', /^Row 2 .* does not start when/],
  ['9:00-9:25 Zip\n9:20-9:30 Mirror', /^Row 2 .* does not start when/],
  ['Title,Length\nZip,5\nChat,\nMirror,9', /^Row 3 .* lacks the length/],
  ['Title,Length\nZip,5\n,9\nMirror,9', /^Row 3 .* no title/],
  ['Title,Length\nZip,5\nMirror,9\nTotal,30', /^Row 4 .* do not add up/],
  ['# Class (60 min)\n- Zip - 5 min\n- Mirror - 9 min\n- Scenes - 20 min', /^Row 1 .* do not add up/],
  ['Title,Length\nZip for 20 min,5\nMirror,9', /^Row 2 .* not read as its length/],
  ['Title,Length\nZip,5\n<h3>Mirror</h3>,9', /^Row 3 .* has code/],
  ['Stage,Activity,Minutes\nZip,Clap,5\nMirror,Copy,9\nEcho,Call,3', /“Stage” .* may hold the titles/],
  ['Name,Town\nAnna Roy,Leeds\nBooth,\nPaul Paz,York\nMaria Ash,Hull', /^Row 3 .* may be a heading/],
  ['## Zip: 5 min\n### Echo: 20 min\n## Mirror: 9 min\n## Scenes: 30 min', /^Row 2 .* is left out/],
  ['|Anna Roy|Tom Ash|\n|Paul Paz|Lucy Lee|\n|Maria Ash|Peter Orr|', /“Column B” .* may hold the names/],
])('doubts %j', (text, doubt) => expect(readText(text).doubts[0].text).toMatch(doubt));

it('takes the players from a cast list whose roles have full names', () => {
  const { items } = readText('|Peter Orr, a spy|Anna Roy|\n|Maria Orr, his aunt|Paul Paz|\n|Dr. Tom Ash|Lucy Lee|');
  expect(items.map(({ title }) => title)).toEqual(['Anna Roy', 'Paul Paz', 'Lucy Lee']);
});

it.each(['9:00 Zip\n9:10 Mirror\n9:30 Close', 'Title,Length\nZip,5\nMirror,9\nTotal,14'])('does not doubt %j', (text) =>
  expect(readText(text).doubts).toEqual([]),
);

it.each([
  '|Time|Game|Description|Notes|\n|-|-|-|-|\n|9:00|Zip, 3 min|Clap|secret|\n|9:03|Echo, 4 min|Call|secret|',
  '|Time|Notes|Game|\n|-|-|-|\n|9:00|secret|Zip|\n|9:10|secret|Mirror|\n\n- 9:40 Scenes\n- 9:55 Close',
])('keeps reminders out of the open copy of %j', (text) => {
  const { items, document } = readText(text);
  expect(items[0]).toMatchObject({ title: 'Zip', notes: 'secret' });
  expect(document.map(({ openText }) => openText).join()).not.toContain('secret');
});
