import { expect, test } from 'vitest';
import { structures } from '../../../shared/activities/structures';
import { people, Rehearsal } from '../../support/rehearsal';

test('a jot that was begun off stage can be sent by one who has since gone on', () => {
  const run = new Rehearsal(structures, { players: people(8) }).go();
  run.act({ type: 'give', slot: 0, text: 'Salt' }).go(2);
  const jotOn = (title) => run.offers('p1').find(({ label }) => label === `Jot on ${title}`);
  const begun = jotOn('1A');
  run.go().act({ type: 'tick', scene: 2, who: 'p1', isOn: true });
  expect(jotOn('1A').id).toBe(begun.id);
  expect(jotOn('1B')).toBeUndefined();
  run.act({ ...begun.command, text: 'the lighthouse' }, { seat: 'p1' });
  expect(run.context.past[1].jot).toBe('the lighthouse');
});
