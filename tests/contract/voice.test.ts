import { describe, expect, test } from 'vitest';
import { activities } from '../../shared/activities';
import { structureShelf } from '../../shared/activities/structures/shelves';
import { planShelf } from '../../shared/activities/workshop/plan/shelves';
import { scriptOf } from '../../shared/evening/calls';
import { openBareStage } from '../support/bare-stage';
import { openSpeakingStage, saidTo } from '../support/listening';
import { people, Rehearsal } from '../support/rehearsal';

// That no secret changes what is spoken is checked with every other viewer, in secrecy.test.ts.

const PRIVATE = 'Marmalade';
const EVERYTHING = { speaksCalls: true, readsInstructions: true };
const byId = (id) => activities.find((activity) => activity.id === id);

/** With the leader's own words in every field that is for them. */
const withReminders = (material) =>
  JSON.parse(JSON.stringify(material), (_, value) => {
    if (value?.kind && 'notes' in value) return { ...value, notes: PRIVATE, variation: PRIVATE, question: PRIVATE };
    return value?.who ? { ...value, note: PRIVATE } : value;
  });

test.each([
  ...planShelf.ready.map(({ id, data }) => [id, 'workshop', { plan: withReminders(data) }]),
  ...structureShelf.ready.map(({ id, data }) => [id, 'structures', { structure: withReminders(data) }]),
])('%s is called in whole sentences, with none of the leader’s reminders', (_, activity, setup) => {
  const rehearsal = new Rehearsal(byId(activity), { players: people(8), setup });
  expect(JSON.stringify(rehearsal.run.header.setup)).toContain(PRIVATE);
  const said = new Set();
  for (let press = 0; press < 400 && rehearsal.goLabel; press++) {
    for (const { text } of scriptOf(rehearsal.run.games, rehearsal.moment, EVERYTHING).calls) said.add(text);
    rehearsal.go();
  }
  expect(said.size).toBeGreaterThan(3);
  expect([...said].filter((text) => text.includes(PRIVATE) || /undefined|null|NaN|·|^\P{L}*$/u.test(text))).toEqual([]);
});

describe.each(activities.filter(({ id }) => id !== 'score'))('$title', ({ id }) => {
  test('speaks as it goes on, but no note or reminder, and nothing for Undo, Redo or a recovery', async () => {
    const nextTime = [{ id: 'one', wall: 0, names: [], about: 'Cardenio', text: PRIVATE }];
    let show = await openSpeakingStage({ readsInstructions: true, nextTime });
    await show.operator.send({ type: 'setUp', activity: id });
    const said = [];
    const saysNothingFor = async (command) => {
      said.push(...saidTo(show.operator));
      show.clock.advance(500);
      expect(await show.operator.send(command)).toEqual({});
      show.stage.beat();
      expect(saidTo(show.operator), command.type).toEqual([]);
    };
    await show.go();
    for (let press = 1; press <= 12 && show.stage.isInPlay; press++) {
      await show.go();
      await saysNothingFor({ type: 'note', text: PRIVATE, isNextTime: true });
      await saysNothingFor({ type: 'undo' });
      await saysNothingFor({ type: 'redo' });
      if (press % 6 > 0) continue;
      await show.close();
      show = await openBareStage({ folder: show.folder, clock: show.clock });
      expect(saidTo(show.operator), 'recovery').toEqual([]);
      if (show.stage.isInPlay) await saysNothingFor({ type: 'go' });
    }
    expect(said.length).toBeGreaterThan(2);
    expect(said.join()).not.toContain(PRIVATE);
    await show.close();
  });
});

test('an activity with no calls of its own is called from its running order, and its lines are spoken unasked', () => {
  const staging = () => ({ lines: [{ text: 'You are late' }] });
  const order = () => [{ title: 'Act one', about: 'A kitchen', status: 'now' }];
  const { run, moment } = new Rehearsal({ ...byId('raven'), staging, order });
  const spoken = (listening) =>
    scriptOf(run.games, moment, listening).calls.flatMap(({ text, cue }) => (cue ? [] : text));
  expect(spoken({ speaksCalls: true })).toEqual(['Act one. A kitchen.', 'You are late.']);
  expect(spoken({})).toEqual(['You are late.']);
  expect(scriptOf(run.games, moment, {}).needsVoice).toBe(true);
});
