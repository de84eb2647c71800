import { describe, expect, it } from 'vitest';
import { readFile, readText } from './brief';

/** Lists as they are typed, with no styles. Lengths are in minutes, and headings are not listed. */
const CASES = {
  'headings that are only typed': [
    [
      'WARM-UPS\nShake Out\nBunny Bunny\nWhoosh\n\nSCENE GAMES\nNew Choice\nSit Stand Lie\nHalf Life\n\nLONG FORM\nMontage\nArmando',
      'drills: Shake Out | Bunny Bunny | Whoosh | New Choice | Sit Stand Lie | Half Life | Montage | Armando',
    ],
    [
      'Activity 1: Name Toss\nTime: 10 minutes\nMaterials: a ball\nPlayers toss the ball and say a name.\n\nActivity 2: Human Knot\nTime: 15 minutes\nMaterials: none\nPlayers untangle themselves.\n\nActivity 3: Machines\nTime: 20 minutes\nMaterials: none\nOne starts a motion, and others add.',
      'plan: Activity 1: Name Toss=10 | Activity 2: Human Knot=15 | Activity 3: Machines=20',
    ],
    [
      'Sound Ball\nPurpose: energy\nHow to play: Throw a sound to someone.\n\nHot Spot\nPurpose: support\nHow to play: Sing in the middle until tagged out.\n\nFive Things\nPurpose: speed\nHow to play: Name five things in a category.',
      'drills: Sound Ball | Hot Spot | Five Things',
    ],
    [
      'Game: Mirror\nLength: 10 min\nFocus: Listening\n\nGame: Machine\nLength: 15 min\nFocus: Ensemble',
      'plan: Mirror=10 | Machine=15',
    ],
    [
      'Level 1 (Tues)\nAnna Roy\nPaul Paz\n\nLevel 2 (Thurs)\nTom Ash\nLucy Lee\nKit Oyelaran',
      'people: Anna Roy | Paul Paz | Tom Ash | Lucy Lee | Kit Oyelaran',
    ],
    [
      'RUNNING ORDER\n\nACT ONE\nOverture 3:00\nThe Audition 4:30\nSpeed Dating 6:00\n\nACT TWO\nHospital 5:15\nFinale 4:00',
      'plan: Overture=3 | The Audition=4.5 | Speed Dating=6 | Hospital=5.25 | Finale=4',
    ],
    [
      'Improv 101 – Week 3\nTuesday 14 October, Studio B\n\nObjectives\n• Build trust\n• Listen before speaking\n\nWarm-up (15 mins)\nZip Zap Zop – 5 mins\nBig Booty – 10 mins\n\nMain (50 mins)\nYes, And circle – 15 mins\nTwo-person scenes – 35 mins\n\nCool down (10 mins)\nReflection – 10 mins',
      'plan: Zip Zap Zop=5 | Big Booty=10 | Yes, And circle=15 | Two-person scenes=35 | Reflection=10',
    ],
    [
      "Impro Jeunes – séance du 12/03\n\nÉchauffement (15 mn)\nMarche dans l'espace, arrêts, regards.\n\nExercices (45 mn)\nLe miroir (15 mn)\nLe téléphone (30 mn)\n\nImpros (30 mn)\nThèmes libres.",
      'plan: Échauffement=15 | Exercices=45 | Impros=30',
    ],
    [
      '<html><body><h1>Games</h1><p>MIRROR</p><p>Players: 2</p><p>One leads and the other follows.</p><p>MACHINE</p><p>Players: 5+</p><p>Each adds a motion and a sound.</p><p>PARK BENCH</p><p>Players: 2</p><p>Get the other to leave the bench.</p></body></html>',
      'drills: MIRROR | MACHINE | PARK BENCH',
    ],
  ],
  'lines that only look like headings': [
    [
      '1 Word Story\nMirror\n2 Line Scenes\nFreeze\n3 Things',
      'drills: 1 Word Story | Mirror | 2 Line Scenes | Freeze | 3 Things',
    ],
    ['## Mirror\n## "Count to 20"\n## Machine', 'drills: Mirror | "Count to 20" | Machine'],
    [
      'Mirror\nZip\nABC\nFreeze\nMachine\nLCD\nPark Bench',
      'drills: Mirror | Zip | ABC | Freeze | Machine | LCD | Park Bench',
    ],
    ['Scene 1\nMirror\nScene 2\nMachine', 'drills: Scene 1 | Mirror | Scene 2 | Machine'],
    [
      'Zip 10 min\nEcho 5 min\nWalk 5 min\nMirror 10 min\nMachine 10 min',
      'plan: Zip=10 | Echo=5 | Walk=5 | Mirror=10 | Machine=10',
    ],
    ['Shopping List\nMirror\nMachine', 'drills: Shopping List | Mirror | Machine'],
  ],
  'a title or a total at the top': [
    ['games for wet days\n\nMirror\n1 to 20\nPark Bench', 'drills: Mirror | 1 to 20 | Park Bench'],
    [
      '<html><p><b>Games for Home</b><p>Try these.<p><b>Mirror</b><p>Copy a friend.<p><b>Machine</b><p>Add a part.',
      'drills: Mirror | Machine',
    ],
    [
      'DRAMA LESSON PLAN\nYear 7  |  60 minutes\n\nStarter: Wink murder (10)\nMain 1: Freeze frames (15)\nMain 2: Thought tracking (20)\nPlenary: Share back (15)\n\nHomework: learn lines',
      'plan: Starter: Wink murder=10 | Main 1: Freeze frames=15 | Main 2: Thought tracking=20 | Plenary: Share back=15',
    ],
    [
      '<html><body><p><b>Lesson 4: Characters</b></p><p>Grade 9, 75 minutes</p><p><b>Objective:</b> Students will build a character from a walk.</p><p><b>Materials:</b> hats</p><p><b>Hook</b> (5 minutes) Ask who they saw on the way to school.</p><p><b>Body parts lead</b> (20 minutes) Walk the room, led by the nose.</p><p><b>Bus stop</b> (35 minutes) Pairs meet at a bus stop.</p><p><b>Exit ticket</b> (15 minutes) Write one line.</p><p><b>Assessment:</b> Watch for commitment.</p></body></html>',
      'plan: Hook=5 | Body parts lead=20 | Bus stop=35 | Exit ticket=15',
    ],
    ["Who's coming Thursday?\nAnna ✅\nPaul ✅\nKit ❌\nMei (late)", 'people: Anna ✅ | Paul ✅ | Kit ❌ | Mei (late)'],
    [
      "Locations\na lighthouse\nthe moon\na dentist's waiting room",
      "deck: a lighthouse | the moon | a dentist's waiting room",
    ],
  ],
  'layout that is typed with spaces': [
    [
      'Act 1 Sc 1   18:00   Hamlet, Horatio\nAct 1 Sc 2   18:30   Claudius, Gertrude\nBreak   19:15\nAct 3 Sc 1   19:30   Hamlet, Ophelia\nFinish   20:30',
      'plan: Act 1 Sc 1=30 | Act 1 Sc 2=45 | Break=15 | Act 3 Sc 1=60 | Finish',
    ],
    [
      '10 min  Check-in\n15 min  Energiser: Samurai\n        (keep it quick)\n30 min  Scenes from nothing\n5 min   Close',
      'plan: Check-in=10 | Energiser: Samurai=15 | Scenes from nothing=30 | Close=5',
    ],
    [
      'Monday group\n1 Adeyemi, Folake\n2 Brown, Callum\n3 Chaudhry, Zainab\n4 Dubois, Margaux\n5 Eriksson, Nils',
      'people: Adeyemi, Folake | Brown, Callum | Chaudhry, Zainab | Dubois, Margaux | Eriksson, Nils',
    ],
    [
      'First half\n1. Opening song (3)\n2. Freeze (8) - everyone\n3. Party Quirks (7) - Sam hosts\nINTERVAL (15)\nSecond half\n4. Harold (25)\n5. Bows (2)',
      'plan: Opening song=3 | Freeze=8 | Party Quirks=7 | INTERVAL=15 | Harold=25 | Bows=2',
    ],
  ],
  'several on a line': [
    [
      'Games to try next term:\nPark Bench, Party Quirks, Freeze Tag, Hitchhiker, Sound Ball',
      'drills: Park Bench | Party Quirks | Freeze Tag | Hitchhiker | Sound Ball',
    ],
    [
      'Warm-ups: Zip Zap Zop, Big Booty, Whoosh\nExercises: Mirror, Gift Giving\nGames: Freeze, New Choice',
      'drills: Zip Zap Zop | Big Booty | Whoosh | Mirror | Gift Giving | Freeze | New Choice',
    ],
    [
      'Team Red\tTeam Blue\nAnna Roy\tTom Ash\nPaul Paz\tLucy Lee\nMaria Ash\tPeter Orr',
      'people: Anna Roy | Tom Ash | Paul Paz | Lucy Lee | Maria Ash | Peter Orr',
    ],
    ['Warm up (10 min) > Mirror (15 min) > Scenes (30 min)', 'plan: Warm up=10 | Mirror=15 | Scenes=30'],
    ['Anna, Paul, Hans und Jörg', 'people: Anna | Paul | Hans | Jörg'],
  ],
  rosters: [
    ['1. Anna Roy- Plays piano\n2. Paul Paz - Sings\n3. Tom Ash - Dances', 'people: Anna Roy | Paul Paz | Tom Ash'],
    ['- Anna Roy 06 39 98 12 40\n- Paul Paz\n- Tom Ash +44 7700 900123', 'people: Anna Roy | Paul Paz | Tom Ash'],
    ['Nr.;Name;Vorname;04.09.;11.09.\n1;Roy;Anna;x;x\n2;Paz;Paul;;x', 'people: Anna Roy | Paul Paz'],
    [
      '<table><tr><td><b>Part</b><td><b>Taken by</b><tr><td>Wolf<td>Anna Roy<tr><td>Hunter<td>Paul Paz<tr><td>Granny<td>Tom Ash</table>',
      'people: Anna Roy | Paul Paz | Tom Ash',
    ],
    [
      'Timestamp,Email Address,Your name,Which days can you do?\n2024/01/02 10:00:01,a@example.org,Tendai Moyo,"Mon, Tue"\n2024/01/02 11:00:01,b@example.org,Xiu Lin,Mon\n2024/01/03 10:00:01,c@example.org,Oona Byrne,Tue',
      'people: Tendai Moyo | Xiu Lin | Oona Byrne',
    ],
    [
      'Teilnehmerliste Impro-Kurs\nMüller, Hans\nSchäfer, Grit\nÖzdemir, Aylin\nvon Arnim, Bettina',
      'people: Hans Müller | Grit Schäfer | Aylin Özdemir | Bettina von Arnim',
    ],
    [
      'Alumnos de 3º A\n1.- García López, María\n2.- Hernández Ruiz, José\n3.- Núñez Peña, Íñigo',
      'people: García López, María | Hernández Ruiz, José | Núñez Peña, Íñigo',
    ],
    ['Anna R.\n- plays piano\n\nPaul\n- sings\n\nMaria\n- dances', 'people: Anna R. | Paul | Maria'],
    [
      '---\ntitle: Dream\ncast:\n  - role: Puck\n    name: Anna Roy\n  - role: Snug\n    name: Paul Paz\n  - role: Moth\n    name: Tom Ash\n---\nA wood at night.',
      'people: Anna Roy | Paul Paz | Tom Ash',
    ],
  ],
  plans: [
    [
      'Time,Drill\n5:00,Zip\n5:05,Echo\n5:15,Mask\n5:15,Mime\n5:45,Walk\n6:00,End',
      'plan: Zip=5 | Echo=10 | Mask | Mime=30 | Walk=15 | End',
    ],
    [
      '---\ntitle: Dance\nsteps:\n  - title: Pairs\n    duration: 5\n  - title: Devise\n    duration: 45\n---',
      'plan: Pairs=5 | Devise=45',
    ],
    ['Game;Length\nZip;0:05\nMirror;0:10\nScenes;0:45', 'plan: Zip=5 | Mirror=10 | Scenes=45'],
    ['Zip 5 min\nbreak 10\nScenes 30 min', 'plan: Zip=5 | break=10 | Scenes=30'],
    [
      "# Probenplan\n\n| Phase | Inhalt | Methode | Zeit |\n|---|---|---|---|\n| Einstieg | Raumlauf | Plenum | 10' |\n| Erarbeitung | Statusübung | Partnerarbeit | 20' |\n| Erarbeitung | Szenen | Gruppen | 30' |\n| Abschluss | Blitzlicht | Plenum | 5' |",
      'plan: Raumlauf=10 | Statusübung=20 | Szenen=30 | Blitzlicht=5',
    ],
    [
      '5 | Anna Roy | Welcome\n20 | Paul Paz | Status games\n10 | Anna Roy | Break\n30 | Tom Ash | Scenes',
      'plan: Welcome=5 | Status games=20 | Break=10 | Scenes=30',
    ],
    ['Mirror - fifteen minutes\nScenes - forty-five minutes', 'plan: Mirror=15 | Scenes=45'],
    ['11:00 Zip\n~12:00-ish Lunch\n13:00 End', 'plan: Zip=60 | Lunch=60 | End'],
  ],
};

describe.each(Object.entries(CASES))('%s', (_, cases) => {
  it.each(cases)('%j', async (text, expected) => {
    const { kind, items } = await readFile('list.txt', Buffer.from(text));
    const rows = items.flatMap(({ title, seconds, isHeading }) =>
      isHeading ? [] : seconds ? `${title}=${seconds / 60}` : title,
    );
    expect(`${kind}: ${rows.join(' | ')}`).toBe(expected);
  });
});

it.each([
  ['Year 7 - 30 min\nZip - 5 min\nMirror - 10 min\nScenes - 15 min', /^Row 1 .* may be their total/],
  ['# Cast\n- Anna Roy\n- Paul Paz\n- Maria Ash\n- Peter Orr\n\nTom Ash', /^Row 7 .* looks like a name/],
  ['Hamlet,Anna\nOphelia,Paul\nGhost,Maria', /surnames, but may hold roles/],
  ['We walk round the room together.\nThen we all stop at once.', /^Row 1 .* is a sentence/],
])('doubts %j', (text, doubt) =>
  expect(readText(text).doubts.map((one) => one.text)).toContainEqual(expect.stringMatching(doubt)),
);

it.each(['NB Kit needs a chair', 'Note pour moi : Kit est timide', 'Notiz an mich: Kit fragen'])(
  'keeps “%s” from the room',
  (aside) => {
    const [{ title, words, notes }] = readText(`- Openings (25 min) ${aside}\n- Scenes (30 min)`).items;
    expect({ title, words, notes }).toEqual({ title: 'Openings', words: '', notes: aside });
  },
);

it('keeps the whole of an aside private among indented lines', () => {
  const { items } = readText('Zip - 5 min\n  in a ring\nNote to self: go gently,\nsince Kit is shy.\nMirror - 9 min');
  expect(items.map(({ title, words }) => title + words).join()).not.toContain('Kit');
  expect(items.map(({ notes }) => notes).join()).toContain('Kit');
});
