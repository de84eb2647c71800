import { expect, test } from 'vitest';
import { courseShelf } from '../../../shared/activities/workshop/course/shelf';
import { courseFrom, withHomework } from '../../../shared/activities/workshop/course/syllabus';
import { weeksOf, withCancelled } from '../../../shared/classes/weeks';
import { readText } from '../importing/brief';

test('dates follow from the first, over a change of the clocks, and a cancelled week moves the rest on', () => {
  const course = { name: '', firstDay: '2026-03-19', cancelled: [], weeks: [...'abc'].map((planId) => ({ planId })) };
  const days = (one) => weeksOf(one).map(({ planId, day }) => `${planId} ${day.slice(5)}`);
  expect(days(course)).toEqual(['a 03-19', 'b 03-26', 'c 04-02']);
  const cancelled = withCancelled(course, '2026-03-26', true);
  expect(days(cancelled)).toEqual(['a 03-19', 'b 04-02', 'c 04-09']);
  expect(withCancelled(cancelled, '2026-03-26', false)).toEqual(course);
});

test('the ready courses are on the shelf, with homework in each plan', () => {
  const courses = courseShelf.ready.map(({ data }) => courseShelf.schema.parse(data));
  expect(courses.map(({ weeks }) => weeks.filter(({ homework }) => homework).length)).toEqual([8, 6]);
});

function weeksIn(text) {
  const { weeks } = courseFrom(readText(text), '', { guests: [], library: [], heads: 0 });
  return weeks.map(({ name, blocks, homework }) => [name, blocks.map(({ title }) => title).join(), homework]);
}

test('a syllabus comes in by its Week column, or by its headings', () => {
  expect(weeksIn('Week,Activity,Minutes\n1,Names,15\n1,Walk,20\n2,Echo,25')).toEqual([
    ['Week 1', 'Names,Walk', undefined],
    ['Week 2', 'Echo', undefined],
  ]);
  const headed = [
    '# Week 1: Listening\n- Names - 15 min\n- Walk - 20 min\n- Homework: listen to a stranger',
    '# Week two - Status\n- Echo - 25 min\n- Heist - 10 min',
  ];
  expect(weeksIn(headed.join('\n\n'))).toEqual([
    ['Listening', 'Names,Walk', 'listen to a stranger'],
    ['Status', 'Echo,Heist', undefined],
  ]);
});

test('homework that is a paragraph under its week’s list is kept', () => {
  const weeks = [
    '# Week 1: Listening\n- Names - 15 min\n- Walk - 20 min\n\nHomework: listen to a stranger.',
    '# Week 2: Status\n- Echo - 25 min\n- Heist - 10 min\n\nHomework: watch a queue.',
  ];
  expect(weeksIn(weeks.join('\n\n'))).toEqual([
    ['Listening', 'Names,Walk', 'listen to a stranger.'],
    ['Status', 'Echo,Heist', 'watch a queue.'],
  ]);
  const { document } = withHomework(readText(weeks.join('\n\n')));
  expect(document.filter(({ use }) => use === 'passed')).toEqual([]);
});
