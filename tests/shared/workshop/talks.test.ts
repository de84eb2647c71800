import { expect, test } from 'vitest';
import { newBlock } from '../../../shared/activities/workshop/plan/blocks';
import { blockSchema } from '../../../shared/activities/workshop/plan/plan';
import { withTalkLength } from '../../../shared/activities/workshop/plan/talks';

const text = { title: 'Welcome', words: 'Shoes off', notes: 'Fire exits', startsAt: '19:00' };

test('the length chooses the stored kind, and the words stay', () => {
  const heading = withTalkLength({ ...newBlock('talk'), ...text }, 0);
  expect(heading).toStrictEqual({ ...newBlock('heading'), ...text });
  expect(withTalkLength(heading, 90)).toStrictEqual({ ...newBlock('talk', 90), ...text });
});

test('emptying the length on the way to another loses no setting', () => {
  const talk = { ...newBlock('talk'), give: 'optional', runsOn: true, endsAt: '19:30' };
  const again = withTalkLength({ ...withTalkLength(talk, 0), title: 'Hello' }, 300, talk);
  expect(again).toStrictEqual({ ...talk, title: 'Hello' });
  expect(blockSchema.parse(again)).toEqual(again);
});

test('a note stays a note, also after a length that is taken away again', () => {
  const note = { ...newBlock('note'), ...text };
  expect(withTalkLength(note, 0)).toBe(note);
  expect(withTalkLength(withTalkLength(note, 60), 0, note)).toStrictEqual(note);
});
