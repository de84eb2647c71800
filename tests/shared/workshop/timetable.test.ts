import { expect, test } from 'vitest';
import { timetableOf } from '../../../shared/activities/workshop/timing/timetable';
import { planOf, scenes, talk } from './support';

test.each([
  [null, null, 0, ['0:00', '0:28'], '38 min in all'],
  [null, null, 20, ['0:00', '0:40'], '50 min in all'],
  ['23:45', '00:15', 0, ['23:45', '00:13'], '38 min in all · 8 min too long'],
  ['09:00', '10:00', 0, ['09:00', '09:28'], '38 min in all · 22 min to spare'],
  [null, '00:30', 0, ['23:52', '00:20'], '38 min in all'],
])('from %s to %s with %i names, blocks start at %j', (startTime, finishTime, heads, starts, total) => {
  const plan = { ...planOf([scenes(), talk('Closing', 10)]), startTime, finishTime };
  expect(timetableOf(plan, heads)).toMatchObject({ starts, total });
});
