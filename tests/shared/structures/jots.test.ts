import { expect, test } from 'vitest';
import { structures } from '../../../shared/activities/structures';
import { inLanguage } from '../../../shared/words/words';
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

test('the set list puts a jot in one pair of quotation marks, which are its reader’s', () => {
  const run = new Rehearsal(structures, { players: people(8) }).go();
  run.act({ type: 'give', slot: 0, text: 'Salt' }).go(2).act({ type: 'jot', scene: 1, text: '"the lighthouse"' });
  const row = () => structures.fromFacts.parse(run.facts).keepsake().sections[0].rows[1].text;
  expect(row()).toMatch(/(^| )“the lighthouse”$/);
  expect(inLanguage('fr', row)).toMatch(/«\sthe lighthouse\s»$/);
});
