import { expect, test } from 'vitest';
import { mayShrink, newBlock, withMinimumInStep } from '../../../shared/activities/workshop/plan/blocks';
import { fitted } from '../../../shared/activities/workshop/timing/fitting';
import { itemCalled, MIN, mirrors, rehearse, scenes, talk } from './support';

test('a minimum that nobody chose follows the length, and one that was chosen stays', () => {
  const lengthened = (block) => withMinimumInStep(block, { ...block, seconds: 1800 }).minimumSeconds;
  expect(lengthened(newBlock('talk'))).toBe(1200);
  expect(lengthened({ ...newBlock('talk'), minimumSeconds: 60 })).toBe(60);
});

test.each([
  ['jump', 'Closing'],
  ['skip', 'Scenes'],
])('a %s past turns that were cut into says how many are lost', (type, title) => {
  const run = rehearse([scenes(), talk('Closing', 5)])
    .go(2)
    .wait(MIN);
  run.act({ type: 'cutIn', block: talk('Notice', 1) });
  expect(run.attempt({ type, item: itemCalled(run, title) }).reason).toMatch(/^6 turns were not played/);
});

test('a library drill that is fitted to a list keeps a minimum that follows its length', () => {
  expect(fitted(mayShrink(mirrors({ explainSeconds: 60 })), 600, 0).minimumSeconds).toBe(420);
});
