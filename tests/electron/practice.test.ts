import { afterEach, expect, test } from 'vitest';
import { newBlock, numbered } from '../../shared/activities/workshop/plan/blocks';
import { openSpeakingStage, saidTo } from '../support/listening';

let show = null;
afterEach(() => show.close());

async function setUpAlone(activity, data) {
  show = await openSpeakingStage({ speaksCalls: false, people: [{ id: 'ines', name: 'Ines', isHere: true }] });
  await show.operator.send({ type: 'save', kind: `${activity}-setup`, id: 'current', data });
  await show.operator.send({ type: 'setUp', activity });
  return show.operator.view.place;
}
const sheepskin = () => show.operator.view.room.slide.scene?.sheepskin;

test('one player practises alone, and hears each of the partner’s lines once with the calls off', async () => {
  expect((await setUpAlone('structures', { structureId: 'practice-for-one' })).problem).toBeNull();
  await show.go();
  while (!sheepskin()?.cue) await show.go();
  for (const line of [1, 2, 3]) {
    expect([sheepskin().line, saidTo(show.operator)]).toEqual([line, [sheepskin().cue]]);
    await show.go();
  }
});

test('any other game still needs two', async () => {
  expect((await setUpAlone('structures', { structureId: 'harold' })).problem).toMatch(/2/);
});

test('in a plan, no stand-in joins a practice for one', async () => {
  const block = { ...newBlock('game'), game: 'structures', setup: { structureId: 'practice-for-one' } };
  await setUpAlone('workshop', {
    plan: { name: 'Alone', startTime: null, finishTime: null, blocks: numbered([block]) },
  });
  await show.go(2);
  expect(show.operator.view.room.slide.company).toEqual(['Ines']);
});
