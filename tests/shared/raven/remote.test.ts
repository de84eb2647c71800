import { expect, test } from 'vitest';
import { raven } from '../../../shared/activities/raven';
import { Rehearsal } from '../../support/rehearsal';

test('every action that a remote is offered is legal, and one of them begins the last round', () => {
  const story = new Rehearsal(raven).go(4);
  const { actions } = story.summary;
  expect(actions.map(({ title }) => title)).toEqual(expect.arrayContaining([expect.stringMatching(/responds$/)]));
  for (const { command } of actions) story.act(command).undo();
  story.act(actions.find(({ title }) => title.endsWith('told a death')).command);
  expect(story.summary.title).toBe('The last round');
  expect(story.goUntil(({ run }) => run.hasEnded).summary.actions).toEqual([]);
});
