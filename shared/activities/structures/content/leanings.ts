// Not translated, in this file: it is ready material, which has a catalogue of its own.

import { USUAL, type Ways } from '../../../people/adaptations';

const SCENE: Ways = { hearing: USUAL.onStage, language: USUAL.shortLines };
const LONG_FORM: Ways = {
  hearing: `${USUAL.onStage} Make every edit cross the front of the stage.`,
  sight: 'Call each edit aloud, enter with a line, and keep the chairs in the same places.',
  mobility: 'Edit with a clap or a word from where you are, and keep a wide way on and off.',
  language: USUAL.shortLines,
};
const GUESSING: Ways = {
  hearing: 'One speaker at a time, facing the guesser. Wave hands as well as clapping when they get warm.',
  language: 'Choose an everyday answer, and accept it mimed or in any language.',
};
const SECRET = 'Let each secret come by phone or in a whisper, and put the clues into words.';

/** What each ready game leans on, by its id. */
export const WAYS: Record<string, Ways> = {
  harold: LONG_FORM,
  armando: LONG_FORM,
  montage: LONG_FORM,
  'la-ronde': SCENE,
  'practice-for-one': {
    sight: 'Turn on Speak the calls, and have a screen reader or a friend give each phrase.',
    mobility: 'Shake out whatever moves freely, and play the scenes seated.',
    language: 'Answer in any language, opening with the phrase.',
  },
  'practice-for-two': {
    ...SCENE,
    sight: 'Mirror each other’s sounds instead. The holder has the phrases on a phone, with a screen reader.',
    mobility: 'Mirror with faces and hands, both seated.',
  },
  monoscene: { ...SCENE, sight: 'Lay out the place with real chairs, walk it first, and enter and leave with a line.' },
  'party-quirks': {
    ...GUESSING,
    sight: 'Choose quirks that can be heard, and read each one out while the host is away.',
  },
  'late-for-work': {
    ...GUESSING,
    sight: 'The colleagues give their clues as sound effects. The boss is a part that needs no sight.',
  },
  'returns-desk': GUESSING,
  interrogation: GUESSING,
  'job-interview': GUESSING,
  gatecrasher: { ...SCENE, sight: `${SECRET} Name the suspect as you point.` },
  'hidden-agendas': { ...SCENE, sight: SECRET },
  'new-choice': { hearing: USUAL.calls, language: 'Call for new actions more than for new lines.' },
  'alphabet-scene': {
    hearing: 'Hold up each letter. Anyone who signs may go through the handshapes instead.',
    language: 'A line may start with a name, or with a word in any language.',
  },
  'sit-stand-lean': {
    ...SCENE,
    sight: 'Each says their move as part of a line: “I must sit down”.',
    mobility: 'Choose three positions that all can take seated: arms folded, chin in hand, leaning back.',
  },
  'expert-interview': {
    hearing: USUAL.onStage,
    language: 'The expert answers in any language, and a third player invents the translation.',
  },
  'conducted-story': {
    hearing: 'Stand in a curve, and change teller only at the end of a sentence.',
    sight: 'Conduct by calling names.',
    language: 'Change teller only at the end of a sentence, and let a mime finish one.',
  },
  'genre-replay': { ...SCENE, sight: 'Read out each genre, and agree aloud on the events after the plain scene.' },
  'mood-swings': { ...SCENE, hearing: USUAL.calls, sight: 'Read out each player’s new emotion.' },
  'first-line-last-line': { ...SCENE, sight: 'Read both lines aloud twice, and the last again near the end.' },
  'questions-only': {
    hearing: USUAL.onStage,
    mobility: 'Stay seated in two rows, and pass the turn along.',
    language: 'Drop the rule against stalling, and allow a question in any language.',
  },
  dubbing: {
    hearing: 'Let an actor lead, with the voice following their lips and hands.',
    sight: 'Let a voice lead, with the actor following every word.',
    language: 'Take an actor’s part, or dub in invented sounds.',
  },
  'space-jump': {
    ...SCENE,
    hearing: USUAL.calls,
    sight: 'The frozen players each say what shape they are in.',
    mobility: 'Take the poses from arms and faces, and keep a wide way on and off.',
  },
  'worlds-worst': {
    hearing: 'Stand in a curve, so that the line can see whoever is in front.',
    sight: 'Read out each job, and say “Me” in place of stepping forward.',
    mobility: 'Raise a hand in place of stepping forward.',
    language: 'Show it in one action, with no line.',
  },
};
