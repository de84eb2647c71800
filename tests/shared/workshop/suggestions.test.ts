import { expect, test } from 'vitest';
import { mirrors, rehearse } from './support';

const leads = (run) => run.audience.suggestions.map(({ lead }) => lead);
const texts = (run) => run.audience.suggestions.map(({ text }) => text);
const draw = (run, kind) => run.act(run.offers().find(({ id }) => id === `workshop.suggest.${kind}`).command);
const type = (run, text) => run.act({ type: 'typeSuggestion', text });

test('drawn and typed suggestions are up together, and a new draw replaces only its own kind', () => {
  const run = rehearse([mirrors()]).go(2);
  type(draw(draw(run, 'place'), 'emotion'), ' A lighthouse ');
  const [place, emotion] = texts(run);
  draw(run, 'place');
  expect(leads(run)).toEqual(['An emotion', 'A suggestion', 'A place']);
  expect(texts(run).slice(0, 2)).toEqual([emotion, 'A lighthouse']);
  expect(texts(run)).not.toContain(place);
  expect(texts(run.undo())).toEqual([place, emotion, 'A lighthouse']);
  expect(texts(run.act({ type: 'clearSuggestion' }))).toEqual([]);
});

test('the oldest of six makes way, and the same words are not up twice', () => {
  const run = rehearse([mirrors()]).go(2);
  for (const text of 'abcdefgg') type(run, text);
  expect(texts(run).join('')).toBe('bcdefg');
});

test('a journal’s press from release 0.1.0 still shows one alone', () => {
  const run = type(rehearse([mirrors()]).go(2), 'A lighthouse');
  expect(leads(run.act({ type: 'suggest', kind: 'object' }))).toEqual(['An object']);
});
