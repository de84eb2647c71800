import { sheepskinSchema } from '../structure';
import { type BeatDraft, cast, drawn, finishBy, type ReadyStructure, ready, sameAs, wrappedAt } from './shorthand';

// There is no room to ask, so every prompt is drawn.

const SAME = sameAs('warm-up');
const SETTING = [drawn('Who you are', 'relationships'), drawn('Where you are', 'places')];

const quickRounds = (seconds: number): BeatDraft => ({
  who: SAME,
  flowsOn: true,
  clock: { kind: 'down', seconds },
  repeats: { kind: 'times', times: 3 },
});

export const PRACTICE: ReadyStructure[] = [
  ready('practice-for-one', {
    name: 'Practice for One',
    about: 'Warm up alone, and play scenes with the app as your partner.',
    minutes: 15,
    howToPlay: [
      'Stand up, with room to move, where you can see this screen. Say everything aloud.',
      'In the scenes, the app speaks your partner’s lines. Take each as true.',
      'Answer it, opening with the phrase on the screen. Then press GO for the next.',
      'On the last line, say where you are off to and why, and go.',
    ],
    beats: [
      {
        id: 'warm-up',
        title: 'Shake out',
        words: 'Shake each hand and each foot, counting down aloud from eight.',
        who: cast(1),
        clock: { kind: 'down', seconds: 40 },
      },
      {
        ...quickRounds(30),
        id: 'uses',
        title: 'Five uses',
        words: 'Name five uses for it, and show each one. Do not stop to choose.',
        prompts: [drawn('An object', 'objects')],
      },
      {
        ...quickRounds(30),
        id: 'feeling',
        title: 'With feeling',
        words: 'Say the line with this feeling, and go on to say why.',
        prompts: [drawn('A line', 'lines'), drawn('A feeling', 'emotions')],
      },
      {
        id: 'scene',
        title: 'Scene',
        words: 'Hear your partner’s line, and answer with the phrase.',
        who: SAME,
        prompts: SETTING,
        sheepskin: sheepskinSchema.parse({ isShown: true, deck: 'partners-lines' }),
        repeats: { kind: 'times', times: 2 },
      },
      {
        id: 'monologue',
        title: 'Monologue',
        words: 'Tell a true story that this word brings to mind.',
        who: SAME,
        prompts: [drawn('A word', 'words')],
        clock: wrappedAt(90),
      },
    ],
  }),

  ready('practice-for-two', {
    name: 'Practice for Two',
    about: 'Warm up as a pair, hold the Sheepskin once each, and end with a free scene.',
    minutes: 20,
    howToPlay: [
      'Face each other, with this screen to one side.',
      'In two of the scenes, one of you opens every line with the next phrase of a Sheepskin.',
      'It is on the holder’s phone, or on the laptop, turned to them. The partner gets no hint.',
      'After each scene, tell your partner one thing that they gave you.',
    ],
    beats: [
      {
        id: 'warm-up',
        title: 'Mirror',
        words: 'Face each other and move as one. Pass the lead without a word.',
        who: cast(2),
        clock: { kind: 'down', seconds: 90 },
      },
      {
        ...quickRounds(60),
        id: 'story',
        title: 'Word at a time',
        words: 'Tell a story about this, a word each in turn.',
        prompts: [drawn('An object', 'objects')],
      },
      {
        id: 'scene',
        title: 'Scene',
        words: 'The holder opens every line with the next phrase.',
        who: SAME,
        prompts: SETTING,
        sheepskin: sheepskinSchema.parse({}),
        clock: finishBy(300),
        repeats: { kind: 'times', times: 2 },
      },
      {
        id: 'free',
        title: 'Free scene',
        words: 'No phrases now. Start with the first line, and find your way to the last.',
        who: SAME,
        prompts: [drawn('The first line', 'lines'), drawn('The last line', 'last-lines', { endsScene: true })],
        clock: finishBy(180),
      },
    ],
  }),
];
