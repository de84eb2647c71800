import { asked, cast, drawn, EVERYONE, finishBy, type ReadyStructure, ready, sameAs, wrappedAt } from './shorthand';

/** The minutes of a game that repeats like this allow for fourteen players. */
const IN_TURN = { kind: 'everyone' } as const;

export const SCENE_GAMES: ReadyStructure[] = [
  ready('new-choice', {
    name: 'New Choice',
    about: 'The room makes you take back your last line. Pairs play in turn.',
    minutes: 16,
    howToPlay: [
      'Play an ordinary scene.',
      'Anyone who is watching may call “New choice”. Replace the last thing that you said or did.',
      'Only the final choice happened. Build the scene on it.',
    ],
    beats: [
      {
        id: 'scene',
        title: 'Scene',
        words: 'Call “New choice” to replace the last thing said or done.',
        note: 'Let the scene get going first. Call it in threes, and make the players live with the third.',
        who: cast(2),
        prompts: [asked('A relationship', 'relationships')],
        clock: wrappedAt(90),
        repeats: IN_TURN,
      },
    ],
  }),

  ready('alphabet-scene', {
    name: 'Alphabet Scene',
    about: 'Twenty-six lines, from A to Z. Pairs play in turn.',
    minutes: 20,
    howToPlay: [
      'Take turns to speak. Each line starts with the next letter of the alphabet.',
      'If you lose your place, the room calls out the letter.',
      'Find an ending by the time you reach Z.',
    ],
    beats: [
      {
        id: 'scene',
        title: 'Scene',
        words: 'Each line starts with the next letter, from A to Z.',
        note: 'It is still a scene: give them something to do. ',
        who: cast(2),
        prompts: [asked('A place', 'places')],
        clock: finishBy(135),
        repeats: IN_TURN,
      },
    ],
  }),

  ready('sit-stand-lean', {
    name: 'Sit, Stand, Lean',
    about: 'No two of you may be in the same position. Threes play in turn.',
    minutes: 16,
    howToPlay: [
      'At every moment one of you sits, one stands and one leans.',
      'When someone takes your position, find another at once.',
      'Give every move a reason in the scene.',
    ],
    beats: [
      {
        id: 'scene',
        title: 'Scene',
        words: 'One sits, one stands and one leans.',
        note: 'Set out a chair. They should move on purpose, to give their partners the problem.',
        who: cast(3),
        prompts: [asked('A place', 'places')],
        clock: wrappedAt(150),
        repeats: IN_TURN,
      },
    ],
  }),

  ready('expert-interview', {
    name: 'Expert Interview',
    about: 'A talk show with the world’s authority on anything. Pairs play in turn.',
    minutes: 16,
    howToPlay: [
      'The room picks a subject, and the host welcomes the person who knows most about it.',
      'The expert answers at once, and is never unsure.',
      'The host follows up the oddest thing said, and makes the expert look good.',
    ],
    beats: [
      {
        id: 'interview',
        title: 'Interview',
        note: 'Take a question from the room if the host runs dry.',
        who: cast(2),
        roles: [
          { id: 'host', name: 'Host' },
          { id: 'expert', name: 'Expert', isRest: true },
        ],
        prompts: [asked('The expert’s subject', 'subjects')],
        clock: wrappedAt(90),
        repeats: IN_TURN,
      },
    ],
  }),

  ready('conducted-story', {
    name: 'Conducted Story',
    about: 'One story, passed along a line in mid-sentence. Groups play in turn.',
    minutes: 14,
    howToPlay: [
      'Stand in a line, facing the conductor.',
      'Speak while you are pointed at, and stop the instant that the finger moves.',
      'Carry on from the very word, or half a word, where the last person stopped.',
      'Finish with the moral, a word each.',
    ],
    beats: [
      {
        id: 'story',
        title: 'Story',
        note: 'Conduct in long stretches first, then cut in mid-word.',
        who: cast(4, 6),
        roles: [{ id: 'conductor', name: 'Conductor' }],
        prompts: [asked('The hero’s job', 'jobs'), asked('A thing that the hero must find', 'objects')],
        clock: wrappedAt(180),
        repeats: IN_TURN,
      },
    ],
  }),

  ready('genre-replay', {
    name: 'Genre Replay',
    about: 'One plain scene, played again in three styles.',
    minutes: 8,
    howToPlay: [
      'Play a plain scene for a minute, with three or four clear events.',
      'Play it again in each genre that comes up.',
      'Keep the events and their order. Change how you move, speak and feel.',
    ],
    beats: [
      {
        id: 'plain',
        title: 'The plain scene',
        note: 'Dull is useful. An entrance, a discovery and an exit are easy to replay.',
        who: cast(2, 3),
        prompts: [asked('A place', 'places', { staysUp: true })],
        clock: wrappedAt(60),
      },
      {
        id: 'replay',
        title: 'Replay',
        note: 'Keep the biggest genre for last.',
        who: sameAs('plain'),
        prompts: [asked('A genre', 'genres')],
        clock: finishBy(90),
        repeats: { kind: 'times', times: 3 },
      },
    ],
  }),

  ready('mood-swings', {
    name: 'Mood Swings',
    about: 'The scene carries on, and the feelings keep changing.',
    minutes: 6,
    howToPlay: [
      'Begin a scene with no strong feeling.',
      'At each bell, each of you is given an emotion. Nobody stops.',
      'Carry on from the same moment, and find what in the scene made you feel it.',
    ],
    beats: [
      {
        id: 'calm',
        title: 'The calm',
        note: 'Ring the first change once we know who and where they are.',
        who: cast(2),
        prompts: [asked('A relationship', 'relationships', { staysUp: true })],
        clock: { kind: 'down', seconds: 45 },
      },
      {
        id: 'swing',
        title: 'Swing',
        note: 'Read the emotions aloud, so that nobody has to look round.',
        words: 'Carry on from the same moment.',
        who: sameAs('calm'),
        flowsOn: true,
        prompts: [drawn('An emotion', 'emotions', { goesTo: 'each' })],
        clock: { kind: 'down', seconds: 45 },
        repeats: { kind: 'times', times: 4 },
      },
    ],
  }),

  ready('first-line-last-line', {
    name: 'First Line, Last Line',
    about: 'You know how it starts and how it ends. Find the way between.',
    minutes: 4,
    howToPlay: [
      'Open with the first line, word for word.',
      'Forget the last line for a while, and find out who you are.',
      'The scene ends when someone says the last line, and means it.',
    ],
    beats: [
      {
        id: 'scene',
        title: 'The scene',
        note: 'End it the moment that the last line lands.',
        who: cast(2),
        prompts: [
          drawn('The first line', 'lines', { id: 'first' }),
          drawn('The last line', 'last-lines', { id: 'last', endsScene: true }),
        ],
        clock: finishBy(180),
      },
    ],
  }),

  ready('questions-only', {
    name: 'Questions Only',
    about: 'A quick scene in which a statement sends you to the back of the line.',
    minutes: 7,
    howToPlay: [
      'Make two lines. The two at the front play a scene using only questions.',
      'If you make a statement, repeat a question or stall, take a bow and go to the back.',
      'The next in line comes in as someone new, in the same place.',
      'The best questions tell us something: “Is that my coat on your dog?”',
    ],
    beats: [
      {
        id: 'round',
        title: 'Round',
        words: 'Can you speak only in questions?',
        note: 'Be strict and cheerful, so that the lines keep moving.',
        who: EVERYONE,
        prompts: [asked('A place', 'places')],
        clock: { kind: 'down', seconds: 100 },
        repeats: { kind: 'times', times: 3 },
      },
    ],
  }),

  ready('dubbing', {
    name: 'Dubbing',
    about: 'Two act, and two others supply their voices.',
    minutes: 5,
    howToPlay: [
      'The screen says who speaks for each actor. A voice stands at the side with a clear view.',
      'Actors move their lips whenever their voice speaks, and make no sound.',
      'Offers go both ways: voices explain what bodies do, and bodies obey what voices say.',
    ],
    beats: [
      {
        id: 'scene',
        title: 'The scene',
        note: 'Short lines, one voice at a time. Ask for a stretch with no words at all.',
        who: cast(4),
        roles: [
          { id: 'actor', name: 'Actor', count: 2, isRest: true },
          { id: 'voice', name: 'Voice', count: 2, pairsWith: 'actor' },
        ],
        prompts: [asked('A relationship', 'relationships'), drawn('A genre', 'genres')],
        clock: wrappedAt(180),
      },
    ],
  }),

  ready('space-jump', {
    name: 'Space Jump',
    about: 'Four scenes stack up, one player at a time, and then unwind.',
    minutes: 7,
    howToPlay: [
      'One player starts alone, and freezes when the next is called.',
      'Each newcomer starts a different scene from the frozen poses.',
      'Once all four are on, they are called off again, the last in first. Find a reason to go.',
      'Each exit returns you to the scene before, from the poses that you are in now.',
    ],
    beats: [
      {
        id: 'stack',
        title: 'The scenes',
        words: 'Each entrance starts a new scene. Each exit goes back to the one before.',
        note: 'Call “Freeze” on a big shape, and send the next on or off. End soon after the first player is alone again.',
        who: cast(4),
        entrances: { begin: 1, firstSeconds: 30, waveSeconds: 45, waveSize: 1, unwinds: true },
        prompts: [asked('The first player’s job', 'jobs')],
        clock: finishBy(300),
      },
    ],
  }),

  ready('worlds-worst', {
    name: 'World’s Worst',
    about: 'Step out of the line as the last person who should have the job.',
    minutes: 6,
    howToPlay: [
      'Stand in a line at the back.',
      'Step forward, show the world’s worst at this job in one line or action, and step back.',
      'Keep the front filled. Step out first, and think on the way.',
    ],
    beats: [
      {
        id: 'round',
        title: 'Round',
        words: 'Step out as the worst in the world at it.',
        note: 'Move on at a big laugh. The joke is on the character, and never on anyone real.',
        who: EVERYONE,
        prompts: [asked('A job', 'jobs')],
        clock: { kind: 'down', seconds: 60 },
        repeats: { kind: 'open', times: 4, seconds: 300 },
      },
    ],
  }),
];
