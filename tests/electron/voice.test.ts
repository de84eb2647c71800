import { afterEach, expect, test } from 'vitest';
import { newBlock, numbered } from '../../shared/activities/workshop/plan/blocks';
import { openBareStage, PRESSES_TO_SCENE_ONE } from '../support/bare-stage';
import { openSpeakingStage, saidTo } from '../support/listening';

let show = null;
afterEach(() => show.close());

const said = () => saidTo(show.operator);
const speech = (watcher = show.operator) => watcher.heard.filter(({ type }) => type === 'speak');
const bedOf = (watcher) => watcher.heard.findLast(({ type }) => type === 'soundBed')?.bed;
const save = (kind, data) => show.operator.send({ type: 'save', kind, id: 'current', data });
function wait(seconds) {
  for (let second = 0; second < seconds; second++) show.clock.advance(1000);
  show.stage.beat();
}

async function beginPlan(blocks, more = {}) {
  await save('workshop-setup', {
    plan: { name: 'Tonight', startTime: null, finishTime: null, blocks: numbered(blocks), ...more },
  });
  await show.operator.send({ type: 'setUp', activity: 'workshop' });
  await show.go();
  return said();
}

const MIRRORS = {
  ...newBlock('drill'),
  title: 'Mirrors',
  words: 'Face your partner\nMove <slowly>',
  groupSize: 2,
  rounds: 2,
  steps: [
    { title: 'A leads', seconds: 60, role: 'lead' },
    { title: 'B leads', seconds: 60, role: 'lead' },
    { title: '', seconds: 10, role: 'change' },
  ],
};

test('unticked, no page is asked for a voice and nothing is said', async () => {
  show = await openSpeakingStage({ speaksCalls: false });
  await show.go(PRESSES_TO_SCENE_ONE);
  expect(show.operator.heard.filter(({ type }) => ['speak', 'soundBed'].includes(type))).toEqual([]);
});

test('a scene of Cardenio is called from its card to its end, by one page, and to every phone', async () => {
  show = await openSpeakingStage();
  const phones = [show.watch({ role: 'player', seat: 'p1' }), show.watch({ role: 'remote' })];
  const stranger = show.watch({ role: 'visitor' });
  await show.go(PRESSES_TO_SCENE_ONE);
  await show.act({ type: 'startFight' });
  wait(60);
  await show.act({ type: 'callFinish' });
  await show.go(2);
  wait(60);
  await show.go();
  const calls = said();
  expect(calls).toEqual([
    'We present The History of Cardenio.',
    'Scene 1.',
    'In which a grievance is aired.',
    expect.stringMatching(/ and \w+; \w+ holds\.$/),
    'Places, please.',
    'Lights up.',
    'A fight!',
    'The fight has had its minute.',
    'Finish it!',
    'One minute. Wrap it up.',
    'Time.',
    'End of scene.',
    'Scene 2.',
    expect.stringMatching(/^In which /),
    expect.stringMatching(/ holds\.$/),
    'Places, please.',
  ]);
  expect(phones.map(saidTo)).toEqual([calls, calls]);
  expect([show.audience, stranger].map(saidTo)).toEqual([[], []]);
});

test('a call is cut short once it is stale, and a new card leaves the rest standing', async () => {
  show = await openSpeakingStage();
  await show.go(PRESSES_TO_SCENE_ONE + 2);
  const [, title, card] = speech().at(-1).calls;
  await show.act({ type: 'chooseCard', text: 'a bear is seen' });
  expect(speech().at(-1).calls[0].text).toBe('In which a bear is seen.');
  expect(speech().at(-1).stale).toContain(card.id);
  expect(speech().at(-1).stale).not.toContain(title.id);
  await show.operator.send({ type: 'hold' });
  expect(speech().at(-1)).toMatchObject({ calls: [], stale: expect.arrayContaining([title.id]) });
});

test('a drill is called step by step, and its instructions and groups are read only if asked', async () => {
  show = await openSpeakingStage();
  await beginPlan([MIRRORS]);
  await show.go(2);
  wait(131);
  expect(said().filter((text) => !text.endsWith('your lead.'))).toEqual([
    ...['Mirrors.', 'Begin. A leads.', '15 seconds.', 'B leads.', '15 seconds.'],
    ...['Change partners.', 'Round 2 of 2. A leads.'],
  ]);
  await show.act({ type: 'muteBell', isMuted: true });
  wait(60);
  expect(said()).toEqual([]);
  await show.close();

  show = await openSpeakingStage({ readsInstructions: true });
  await beginPlan([MIRRORS]);
  await show.go();
  expect(said()).toEqual([
    'Mirrors.',
    'Face your partner. Move slowly.',
    expect.stringMatching(/^([\w, ]+ and \w+\. ?){3}$/),
  ]);
});

test('a game inside a plan is called as it is alone, and its name once', async () => {
  show = await openSpeakingStage();
  await beginPlan([{ ...newBlock('game'), game: 'structures', title: 'Harold' }]);
  await show.go(2);
  expect(said()).toEqual(['Harold.', 'Opening.', 'Everyone.', 'Call out: A word.', 'Places, please.']);
});

test('a house hears the billing alone, while the phones have every call', async () => {
  show = await openSpeakingStage({ readsInstructions: true });
  const phone = show.watch({ role: 'player', seat: 'p1' });
  await save('cardenio-setup', { show: { hasAudience: true } });
  await show.go(PRESSES_TO_SCENE_ONE + 1);
  wait(60);
  expect(said()).toEqual(['We present The History of Cardenio.', 'Scene 1.', 'In which a grievance is aired.']);
  expect(saidTo(phone).slice(-3)).toEqual(['Lights up.', 'One minute. Wrap it up.', 'Time.']);
});

test('after the blackout line, the next scene is called when the lights come up', async () => {
  show = await openSpeakingStage();
  await show.go(PRESSES_TO_SCENE_ONE);
  said();
  await show.operator.send({ type: 'blackoutLine' });
  wait(5);
  expect(said()).toEqual([]);
  await show.go();
  expect(said()[0]).toBe('Scene 2.');
});

test('a run that has ended says nothing more for its notes, or when it is opened again', async () => {
  show = await openSpeakingStage();
  await beginPlan([newBlock('talk')]);
  await show.go(2);
  expect(said().at(-1)).toBe('That is all. Thank you, everyone.');
  for (const type of ['giveNotes', 'endNotes']) expect(await show.operator.send({ type })).toEqual({});
  expect(said()).toEqual([]);
  await show.close();
  show = await openBareStage({ folder: show.folder });
  expect(said()).toEqual([]);
});

test('the newest console takes the voice over without repeating anything, and says if it has none', async () => {
  show = await openSpeakingStage();
  await show.go(PRESSES_TO_SCENE_ONE - 1);
  const second = show.watch({ role: 'operator' });
  expect([bedOf(show.operator), bedOf(second).speaks, speech(second)]).toEqual([null, true, []]);
  await second.send({ type: 'reportVoice', isMissing: true });
  expect(show.operator.view.status.isVoiceMissing).toBe(true);
  show.stage.disconnect(second.client);
  expect(show.operator.view.status.isVoiceMissing).toBe(false);
});

test('Mute silences the voice, but not the phones', async () => {
  show = await openSpeakingStage();
  const phone = show.watch({ role: 'player', seat: 'p1' });
  await show.operator.send({ type: 'changeSettings', changes: { isMuted: true } });
  await show.go(PRESSES_TO_SCENE_ONE);
  expect([bedOf(show.operator), said(), saidTo(phone).at(-1)]).toEqual([null, [], 'Lights up.']);
});

test('“Everyone is playing” turns it on, and it warns of an edit and says what the room is waiting for', async () => {
  show = await openSpeakingStage({ speaksCalls: false });
  await show.operator.send({ type: 'setHandsFree', changes: { isOn: true, sceneMinutes: 2 } });
  const harold = { ...newBlock('game'), game: 'structures', title: 'Harold' };
  expect(await beginPlan([harold], { show: { walkIn: {} } })).toEqual([
    'Welcome to Tonight.',
    'Waiting for GO, once the audience is in.',
  ]);
  await show.go();
  wait(400);
  const calls = said();
  const start = calls.indexOf('Lights up.');
  expect(calls.slice(start, start + 3)).toEqual(['Lights up.', expect.stringMatching(/^\d+ seconds\.$/), '1A.']);
});
