import { asked, cast, drawn, finishBy, type ReadyStructure, ready, sameAs, wrappedAt } from './shorthand';

const keptFrom = (hiddenFrom: string): { seenBy: 'allBut'; hiddenFrom: string } => ({ seenBy: 'allBut', hiddenFrom });

export const GUESSING_GAMES: ReadyStructure[] = [
  ready('party-quirks', {
    name: 'Party Quirks',
    about: 'A guessing game: the host works out what is odd about each guest.',
    minutes: 7,
    howToPlay: [
      'The host goes out while each guest is given a quirk.',
      'Guests arrive one at a time. Show your quirk, and never name it.',
      'The host guesses in character, while keeping the party going.',
      'Applaud as the host gets warm. A guest who is guessed finds a reason to leave.',
    ],
    beats: [
      {
        id: 'party',
        title: 'The party',
        words: 'A guest who is guessed finds a reason to leave.',
        note: 'If the host is stuck, call for bigger clues. Near enough is right.',
        who: cast(4),
        roles: [
          { id: 'host', name: 'Host' },
          { id: 'guest', name: 'Guest', count: 3, isRest: true },
        ],
        entrances: { begin: 1, firstSeconds: 15, waveSeconds: 40, waveSize: 1 },
        prompts: [drawn('A quirk', 'quirks', { goesTo: 'role', role: 'guest', ...keptFrom('host') })],
        clock: finishBy(270),
        reveals: true,
      },
    ],
  }),

  ready('late-for-work', {
    name: 'Late for Work',
    about: 'A guessing game: colleagues mime an excuse behind the boss’s back.',
    minutes: 6,
    howToPlay: [
      'The latecomer goes out while the room settles why they are late, and how they got here.',
      'The boss demands the whole story, facing away from the colleagues.',
      'The colleagues mime it, and the latecomer talks until it comes out right.',
      'A colleague who is caught miming must explain how that was work.',
    ],
    beats: [
      {
        id: 'excuse',
        title: 'The excuse',
        note: 'One thing at a time: the reason, and then the journey. The boss should turn round often.',
        who: cast(4),
        roles: [
          { id: 'latecomer', name: 'Latecomer' },
          { id: 'boss', name: 'Boss' },
          { id: 'colleague', name: 'Colleague', count: 2, isRest: true },
        ],
        prompts: [
          asked('A reason for being late', 'excuses', keptFrom('latecomer')),
          asked('An odd way to get to work', 'journeys', keptFrom('latecomer')),
        ],
        clock: finishBy(240),
        reveals: true,
      },
    ],
  }),

  ready('returns-desk', {
    name: 'Returns Desk',
    about: 'A guessing game: a customer brings something back, with no idea what it is.',
    minutes: 5,
    howToPlay: [
      'The customer goes out while the room chooses what they bought.',
      'The customer complains with confidence. The assistant knows what it is, and treats every complaint as true.',
      'The assistant’s clues start small and grow.',
      'The customer wins the refund by naming the thing.',
    ],
    beats: [
      {
        id: 'refund',
        title: 'The refund',
        note: 'Bold wrong statements are funnier than questions.',
        who: cast(2),
        roles: [
          { id: 'customer', name: 'Customer' },
          { id: 'assistant', name: 'Assistant', isRest: true },
        ],
        prompts: [asked('The thing being returned', 'objects', keptFrom('customer'))],
        clock: finishBy(180),
        reveals: true,
      },
    ],
  }),

  ready('interrogation', {
    name: 'Interrogation',
    about: 'A guessing game: the suspect would gladly confess, if they knew to what.',
    minutes: 7,
    howToPlay: [
      'The suspect goes out while the room settles what was taken, from where, and who helped.',
      'Two detectives hide clues in their questions, for one thing at a time.',
      'The suspect owns up to anything. Applaud when they are right.',
      'End with the full confession, in one breath.',
    ],
    beats: [
      {
        id: 'questioning',
        title: 'The questioning',
        note: 'One stern detective and one kind one gives them something to play besides clues.',
        who: cast(3),
        roles: [
          { id: 'suspect', name: 'Suspect' },
          { id: 'detective', name: 'Detective', count: 2, isRest: true },
        ],
        prompts: [
          asked('The thing taken', 'objects', keptFrom('suspect')),
          asked('The scene of the crime', 'places', keptFrom('suspect')),
          asked('The accomplice’s job', 'jobs', keptFrom('suspect')),
        ],
        clock: finishBy(300),
        reveals: true,
      },
    ],
  }),

  ready('job-interview', {
    name: 'Job Interview',
    about: 'A guessing game: the perfect candidate does not know what the job is.',
    minutes: 5,
    howToPlay: [
      'The candidate goes out while the room chooses a job.',
      'The panel asks what it would really ask, without naming the job or its tools.',
      'The candidate answers everything from long experience.',
      'When you know, say why you have always wanted to be one.',
    ],
    beats: [
      {
        id: 'interview',
        title: 'The interview',
        note: 'If it stalls, have the panel ask for a demonstration and correct it.',
        who: cast(3),
        roles: [
          { id: 'candidate', name: 'Candidate' },
          { id: 'panel', name: 'Interviewer', count: 2, isRest: true },
        ],
        prompts: [asked('The job on offer', 'jobs', keptFrom('candidate'))],
        clock: finishBy(180),
        reveals: true,
      },
    ],
  }),

  ready('gatecrasher', {
    name: 'The Gatecrasher',
    about: 'A secret role: one player does not know where the scene is, and has to bluff.',
    minutes: 7,
    howToPlay: [
      'Everyone is told in secret where the scene is, except the gatecrasher.',
      'Show that you belong, without giving the place away.',
      'The gatecrasher joins in as if they knew.',
      'Afterwards, all point at a suspect on the count of three.',
      'A gatecrasher who is caught can still win by naming the place.',
    ],
    beats: [
      {
        id: 'scene',
        title: 'The scene',
        words: 'One of them has no idea where they are.',
        note: 'See that everyone speaks and handles something.',
        who: cast(4, 5),
        roles: [{ id: 'gatecrasher', name: 'Gatecrasher', isSecret: true }],
        prompts: [drawn('The place', 'places', keptFrom('gatecrasher'))],
        clock: wrappedAt(180),
      },
      {
        id: 'accusation',
        title: 'Who was bluffing?',
        words: 'Make your case. Then all point together.',
        note: 'Let the accused guess the place before you reveal it.',
        who: sameAs('scene'),
        clock: { kind: 'down', seconds: 60 },
        reveals: true,
      },
    ],
  }),

  ready('hidden-agendas', {
    name: 'Hidden Agendas',
    about: 'Each player has a secret mission, and the room tries to spot it.',
    minutes: 6,
    howToPlay: [
      'Each of you is given a mission that nobody else sees.',
      'Bring it about within the scene, without asking for it outright.',
      'If you sense what someone wants, make them work for it, and then give it.',
      'Afterwards, the room guesses each mission.',
    ],
    beats: [
      {
        id: 'scene',
        title: 'The scene',
        note: 'When one tactic fails, call for another.',
        who: cast(3),
        prompts: [asked('A place', 'places'), drawn('A mission', 'missions', { goesTo: 'each', seenBy: 'owner' })],
        clock: wrappedAt(180),
      },
      {
        id: 'guesses',
        title: 'What did they want?',
        words: 'Call out your guesses.',
        who: sameAs('scene'),
        clock: { kind: 'down', seconds: 60 },
        reveals: true,
      },
    ],
  }),
];
