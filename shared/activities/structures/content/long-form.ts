// Not translated, in this file: it is ready material, which has a catalogue of its own.

import type { Structure } from '../structure';
import { asked, type BeatDraft, cast, EVERYONE, type ReadyStructure, ready, sameAs, written } from './shorthand';

const THE_WORD = asked('A word', 'words', { id: 'word', staysUp: true });

const threeScenes = (set: number, note: string): BeatDraft[] =>
  ['A', 'B', 'C'].map((letter) => ({
    id: `${set}${letter}`,
    title: `${set}${letter}`,
    note,
    ...(set > 1 && { who: sameAs(`${set - 1}${letter}`) }),
  }));

const groupGame = (number: number): BeatDraft => ({
  id: `game-${number}`,
  title: `Group game ${number}`,
  note: 'Back to the opening for a fresh idea. Leave the three stories alone.',
  who: EVERYONE,
});

const HAROLD: Structure = written({
  name: 'Harold',
  about: 'Three stories grow from one word, and meet. From The Committee, developed by Del Close and Charna Halpern.',
  form: 'long',
  minutes: 30,
  howToPlay: [
    'Take one word, and open it up together until you have ideas to spare.',
    'Play three scenes that have nothing to do with each other.',
    'After a group game, return to each: later on, or the same pattern somewhere new.',
    'After another game, return once more. Keep it short, and let the stories meet.',
  ],
  beats: [
    {
      id: 'opening',
      title: 'Opening',
      note: 'Edit when there are three ideas that someone wants to play.',
      who: EVERYONE,
      prompts: [THE_WORD],
    },
    ...threeScenes(1, 'About three minutes. Edit once we know who they are and what is odd.'),
    groupGame(1),
    ...threeScenes(2, 'About two minutes. Raise the stakes, or move the pattern somewhere new.'),
    groupGame(2),
    ...threeScenes(3, 'A minute or less. If the stories meet, that may be the end.'),
  ],
});

const MONOLOGIST = [{ id: 'monologist', name: 'Monologist' }];

const storyAndScenes = (set: number, ordinal: string, story: Partial<BeatDraft>): BeatDraft[] => [
  { id: `story-${set}`, title: `${ordinal} story`, who: sameAs('story-1'), roles: MONOLOGIST, ...story },
  {
    id: `scenes-${set}`,
    title: `${ordinal} set, scene`,
    note: 'Take one detail or opinion from the story. Do not act the story out.',
    repeats: { kind: 'open', times: 3, seconds: 420 },
  },
];

export const LONG_FORMS: ReadyStructure[] = [
  { id: 'harold', ...HAROLD },

  ready('armando', {
    name: 'Armando',
    about: 'True stories set off scenes. Named for Armando Diaz, in a show made by Adam McKay and David Koechner.',
    form: 'long',
    minutes: 30,
    howToPlay: [
      'The monologist takes a word and tells a true story that it brings to mind.',
      'The rest play scenes from its details, without retelling it.',
      'The scenes remind the monologist of another story, and round it goes.',
      'Tell only what you are happy for this room to know.',
    ],
    beats: [
      ...storyAndScenes(1, 'First', {
        who: cast(1),
        prompts: [THE_WORD],
        note: 'About two minutes. It need not be funny: names, places and opinions feed the scenes.',
      }),
      ...storyAndScenes(2, 'Second', { flowsOn: true, note: 'Whatever the scenes brought to mind.' }),
      ...storyAndScenes(3, 'Last', { flowsOn: true, note: 'A short one. Earlier characters may return after it.' }),
    ],
  }),

  ready('montage', {
    name: 'Montage',
    about: 'One word, and a free run of scenes.',
    form: 'long',
    minutes: 20,
    howToPlay: [
      'Take one word, and say round the group what it brings to mind.',
      'Anyone starts a scene, from the word or from the scene before.',
      'Edit on a high point. Follow slow with quick, and two people with a crowd.',
      'Towards the end, bring back whatever the room loved.',
    ],
    beats: [
      { id: 'opening', title: 'Opening', who: EVERYONE, prompts: [THE_WORD], note: 'A minute is enough.' },
      {
        id: 'scene',
        title: 'Scene',
        note: 'Watch for who has not been on.',
        repeats: { kind: 'open', times: 10, seconds: 960 },
      },
      { id: 'last', title: 'Last scene', note: 'Bring something back, and end on the laugh.' },
    ],
  }),

  ready('la-ronde', {
    name: 'La Ronde',
    about: 'A ring of two-person scenes. Craig Cackowski took its shape from Arthur Schnitzler’s play.',
    form: 'long',
    minutes: 30,
    howToPlay: [
      'Each of you plays one character throughout, and all live in the same small world.',
      'Two play a scene. One stays, and meets the next person somewhere else.',
      'Show a new side of whoever stayed: we are different with different people.',
      'The last to join meets the first who left, and the ring is closed.',
    ],
    beats: [
      {
        id: 'first',
        title: 'First scene',
        who: cast(2),
        prompts: [asked('A place that they all know', 'places', { staysUp: true })],
        note: 'Get both characters named.',
      },
      {
        id: 'link',
        title: 'Link',
        words: 'The first named stays, and the second begins.',
        who: { kind: 'oneStays' },
        repeats: { kind: 'everyone' },
        note: 'Two minutes each with a large group, and longer with a small one. The newcomer begins.',
      },
    ],
  }),

  ready('monoscene', {
    name: 'Monoscene',
    about: 'One place, in real time, with no edits.',
    form: 'long',
    minutes: 22,
    howToPlay: [
      'Stay in one place, with one character each and no jumps in time.',
      'Two begin. The others come in when they are called.',
      'Entrances and exits are your edits: leave for a reason, and come back with news.',
      'Keep to one conversation at a time, and remember where everything is.',
    ],
    beats: [
      {
        id: 'scene',
        title: 'The scene',
        note: 'Send people in when the scene needs them. If the stage is crowded, call for exits.',
        who: EVERYONE,
        entrances: { begin: 2, firstSeconds: 180, waveSeconds: 120, waveSize: 2 },
        prompts: [asked('A place', 'places')],
        clock: { kind: 'hidden', wrapSeconds: 60, finishItSeconds: 1200 },
      },
    ],
  }),
];
