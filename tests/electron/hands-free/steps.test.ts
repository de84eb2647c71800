import { afterEach, describe, expect, test } from 'vitest';
import { currentTroupe } from '../../../electron/stage/setup/company';
import { structureSchema } from '../../../shared/activities/structures/structure';
import { HOUR, MINUTE, timeOfDay } from '../../../shared/util/time';
import { errorLogIn } from '../../support/scratch';
import { EIGHT, setUpHandsFree } from './support';

let show = null;
afterEach(async () => {
  await show.close();
  expect(errorLogIn(show.folder)).toBe('');
});

async function begin(activity, options) {
  show = await setUpHandsFree(activity, options);
  await show.go();
}
const title = () => show.operator.view.place.summary.title;
const slide = () => show.audience.view.slide;

/** At the first scene's card, with a phone each. */
async function cardenioWithPhones() {
  await begin('cardenio');
  const phones = await show.seat();
  show.passUntil('Start scene I');
  const { roles } = slide();
  const [holder, partner] = [true, false].map((holds) => phones[roles.find((one) => one.isHolder === holds).player]);
  const watcher = phones[EIGHT.find((name) => roles.every(({ player }) => player !== name))];
  return { phones, holder, partner, watcher };
}

describe('the checkbox', () => {
  test('unticked, nothing moves, no screen has a countdown, and phones gain nothing', async () => {
    await begin('cardenio', { changes: { isOn: false } });
    const phones = Object.values(await show.seat());
    await show.go(2);
    show.pass(900);
    expect(show.depth()).toBe(2);
    for (const { view } of [show.audience, show.operator, ...phones]) expect(view.countdown).toBeUndefined();
    expect(phones.some((phone) => phone.offer(/fight/))).toBe(false);
    expect((await phones[0].tap('now', 0)).ruling).toBeDefined();
  });

  test('the remote ticks it in a long scene, which is given a warning; the troupe remembers it', async () => {
    await begin('cardenio', { changes: { isOn: false } });
    await show.go(2);
    show.pass(600);
    const remote = show.watch({ role: 'remote' });
    await remote.send({ type: 'setHandsFree', changes: { isOn: true } });
    expect([remote.view.countdown.coming.label, show.left()]).toEqual(['The wrap', 20]);
    show = await show.kill();
    expect(currentTroupe(show.stage.library)).toMatchObject({ handsFree: { isOn: true }, speaksCalls: true });
    await show.send('save', { kind: 'troupe', id: 'other', data: { name: 'Other', people: [] } });
    await show.send('goHome');
    await show.send('changeSettings', { changes: { troupe: 'other' } });
    expect(show.operator.view.handsFree.isOn).toBe(false);
  });

  test.each([
    ['cardenio', undefined, []],
    ['workshop', 'rehearsal', []],
    ['courtroom', undefined, ['bet']],
    ['structures', 'hidden-agendas', ['secret']],
    ['workshop', 'night-of-improv', ['start', 'score']],
  ])('the set-up of %s %s lists what needs a person', async (activity, preset, needs) => {
    show = await setUpHandsFree(activity, { preset });
    expect(show.operator.view.place.needed.map(({ need }) => need)).toEqual(needs);
  });
});

describe('a Cardenio', () => {
  test('counts Places down from 20 s, wraps at the aim, and ends soon after the wrap', async () => {
    await begin('cardenio', { changes: { sceneMinutes: 3 } });
    show.passUntil('Start scene I');
    const { timer, showsFrom } = show.audience.view.countdown.coming;
    expect(timer.start + timer.length - showsFrom).toBe(20_000);
    show.passUntil('The wrap');
    show.pass(179);
    expect(slide().wrap).toBeNull();
    show.pass(1);
    expect([show.coming(), show.left()]).toEqual(['End scene I', 70]);
    await show.send('addTime', { seconds: 60 });
    expect(show.left()).toBe(130);
    show.pass(130);
    expect(show.operator.view.transport.undo).toBe('End scene I');
  });

  test('Not yet adds 20 s, once for two at once, and nobody else may then hurry it', async () => {
    const { holder, partner, watcher } = await cardenioWithPhones();
    expect([holder, partner, watcher].map((one) => one.taps())).toEqual([
      ['Not yet', 'Start the scene'],
      ['Not yet', 'Ready'],
      [],
    ]);
    expect((await watcher.tap('notYet')).ruling.reason).toMatch(/not yours/);
    const left = show.left();
    await partner.tap('ready');
    expect(show.left()).toBe(3);
    await holder.tap('notYet');
    expect([show.left(), partner.taps()]).toEqual([left + 20, ['Not yet']]);
    await partner.tap('notYet');
    expect(show.left()).toBe(left + 20);
    expect((await holder.tap('now')).ruling).toBeDefined();
  });

  test('two who said Not yet can each be ready', async () => {
    const { holder, partner } = await cardenioWithPhones();
    await Promise.all([holder.tap('notYet'), partner.tap('notYet')]);
    await partner.tap('ready');
    expect(show.left()).toBeGreaterThan(20);
    await holder.tap('now');
    expect(title()).toBe('Scene I');
  });

  test('the holder starts it, its lines are followed past the aim, and line 19 ends it', async () => {
    const { holder } = await cardenioWithPhones();
    await holder.tap('now');
    for (let line = 2; line <= 19; line++) {
      show.pass(30);
      expect(slide().wrap).toBeNull();
      await holder.take(/^Next/);
    }
    expect([show.coming(), show.left()]).toEqual(['End scene I', 20]);
  });

  test('lines that are no longer turned leave the scene to the clock', async () => {
    const { holder } = await cardenioWithPhones();
    await holder.tap('now');
    await holder.take(/^Next/);
    show.pass(240);
    expect(slide().wrap).not.toBeNull();
  });

  test('a fight, begun from off stage, outlasts the wrap, and is finished by itself', async () => {
    const { holder, partner, watcher } = await cardenioWithPhones();
    await holder.tap('now');
    show.pass(295);
    expect(partner.offer(/fight/)).toBeUndefined();
    await watcher.take('Start a fight');
    expect(watcher.offer('End the fight')).toBeDefined();
    show.pass(71);
    expect(slide().fight.stage).toBe('finishIt');
    show.pass(30);
    expect([title(), slide().fight, show.coming()]).toEqual(['Scene I', null, 'End scene I']);
    expect(show.left()).toBeGreaterThan(5);
  });

  test.each([
    ['nobody votes', [], 'Start the Final'],
    ['the only two phones are for it', [true, true], 'Start the Final'],
    ['more are against', [true, false, false], 'Start scene II'],
  ])('when %s, the count decides', async (_, votes, next) => {
    await begin('cardenio', { setup: { plannedScenes: 1 } });
    const phones = Object.values(await show.seat(EIGHT.slice(0, votes.length)));
    show.passUntil('On to the Final');
    for (const [place, isAye] of votes.entries()) await phones[place].take(isAye ? 'Yes' : 'Not yet');
    show.passUntil(/^Start/);
    expect(show.coming()).toBe(next);
  });
});

describe('interruptions', () => {
  test('Hold never ends by itself, and a step that was about to be taken gives warning afterwards', async () => {
    const { holder } = await cardenioWithPhones();
    show.pass(show.left() - 1);
    await holder.send({ type: 'hold' });
    show.pass(3600);
    expect((await holder.tap('now')).ruling.reason).toMatch(/Hold/);
    await show.go();
    expect([show.coming(), show.left()]).toEqual(['Start scene I', 10]);
  });

  test('a sleep holds it where it was', async () => {
    await begin('cardenio');
    show.clock.sleep(HOUR, { monotonicRuns: true });
    show.pass(60);
    expect([show.operator.view.place.holdCause, show.depth()]).toEqual(['sleep', 0]);
  });

  test('Undo gives the step its full time, but not for undoing a jot', async () => {
    await begin('cardenio');
    show.passUntil('End scene I');
    await show.send('undo');
    expect([show.coming(), show.left()]).toEqual(['The wrap', 240]);
    show.pass(200);
    await show.act({ type: 'startFight' });
    await show.send('undo');
    expect(show.left()).toBe(240);
    show.pass(200);
    await show.act({ type: 'addCharacter', name: 'A bear', note: '', claimant: null });
    expect(show.operator.view.transport.undo).toMatch(/bear/);
    await show.send('undo');
    expect(show.left()).toBe(40);
  });

  test('after a kill a scene keeps its time', async () => {
    await begin('cardenio');
    show.passUntil('The wrap');
    show.pass(100);
    show = await show.kill();
    show.pass(600);
    await show.go();
    expect(show.left()).toBeGreaterThanOrEqual(139);
    expect(show.left()).toBeLessThanOrEqual(142);
  });

  test('nothing happens behind a message', async () => {
    await begin('cardenio');
    await show.send('message', { text: 'Whose car is that?' });
    show.pass(600);
    expect([show.depth(), show.countdown().waiting]).toEqual([0, expect.stringMatching(/GO/)]);
    await show.go();
    expect(show.left()).toBeGreaterThanOrEqual(20);
  });

  test('a GO that comes just as the step is taken does not take the next', async () => {
    await begin('cardenio');
    show.pass(show.left() + 0.1);
    expect((await show.send('go')).ruling).toBeDefined();
    expect(show.depth()).toBe(1);
  });
});

describe('a game', () => {
  test('a prompt is drawn, and may be typed; a beat is warned of its edit, and edited once by two at once', async () => {
    await begin('structures', { preset: 'harold' });
    const { Ines, Kofi } = await show.seat();
    show.passUntil('Start Opening');
    expect(slide().scene.prompts[0].text).not.toBe('');
    await Ines.take(/^Type/, { text: 'Marmalade' });
    expect(slide().scene.prompts[0].text).toBe('Marmalade');
    show.passUntil('Edit to 1A');
    const sounds = show.sounds.length;
    show.pass(show.left() - 19);
    expect(show.sounds.slice(sounds)).toEqual(['warning']);
    show.passUntil('Edit to 1B');
    const { step } = Kofi.view.countdown;
    await Ines.tap('now');
    await Kofi.tap('now', step);
    show.pass(0.5);
    await Kofi.tap('now');
    expect(title()).toBe('1B');
    await Ines.take('I was in that');
    expect(Ines.offer('I was not in that').detail).toBe('1A');
    show.passUntil('Edit to 2B');
    expect([Ines.taps(), Kofi.taps()]).toEqual([[], ['Edit']]);
  });

  test('a guesser cannot type what they must guess', async () => {
    await begin('structures', { preset: 'returns-desk' });
    const phones = await show.seat();
    show.passUntil(/^Clear the screen/);
    const typists = EIGHT.filter((name) => phones[name].offer(/^Type/));
    expect(typists).toEqual(EIGHT.filter((name) => !slide().guessers.includes(name)));
  });

  test('a secret for someone with no phone waits, and names them', async () => {
    const beats = [{ id: 'a', who: { kind: 'everyone' }, roles: [{ id: 'mole', name: 'Mole', isSecret: true }] }];
    show = await setUpHandsFree('structures');
    await show.send('save', { kind: 'structure', id: 'ours', data: structureSchema.parse({ name: 'Ours', beats }) });
    await show.send('choosePreset', { activity: 'structures', preset: 'ours' });
    await show.go();
    await show.seat(EIGHT.slice(1));
    show.pass(600);
    expect(show.audience.view.countdown.waiting).toMatch(/^Waiting for Ines/);
  });
});

describe('a plan', () => {
  async function beginLate(changes) {
    await begin('workshop', { preset: 'listening-and-scenes', changes });
    show.pass(30);
    const endsAt = show.clock.wall() + 70 * MINUTE;
    await show.act({ type: 'setFinish', time: timeOfDay(endsAt) });
    show.pass(1);
  }
  const isLate = () => show.operator.view.place.summary.outlook.isLate;

  test('catches up only if it is asked to', async () => {
    await beginLate();
    expect(isLate()).toBe(true);
  });

  test('names the Catch up that it took, and does not take it again once it is undone', async () => {
    await beginLate({ catchesUp: true });
    expect(isLate()).toBe(false);
    expect(show.audience.view.countdown.news.text).toMatch(/^To finish on time: Shorten/);
    await show.send('undo');
    show.pass(900);
    expect([isLate(), show.countdown().news]).toEqual([true, null]);
  });

  test('a show waits for its audience and its points, and only the performers see a countdown', async () => {
    await begin('workshop', { preset: 'night-of-improv' });
    const performers = show.watch({ role: 'performers' });
    const { Ines } = await show.seat(['Ines']);
    show.pass(600);
    expect([show.depth(), Ines.taps()]).toEqual([0, ['Start the show']]);
    await Ines.tap('now');
    expect(performers.view.picture.countdown.coming.label).toBe('Start Questions Only');
    show.pass(1800);
    expect(performers.view.picture.countdown.waiting).toMatch(/points/);
    await show.send('score', { team: 1, points: 1 });
    expect(show.coming()).toMatch(/^Start First Line/);
    expect(JSON.stringify(show.audience.heard)).not.toMatch(/"coming":\{|"waiting":"/);
  });
});
