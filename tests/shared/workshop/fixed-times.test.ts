import { describe, expect, test } from 'vitest';
import { workshop } from '../../../shared/activities/workshop';
import { timetableOf } from '../../../shared/activities/workshop/timing/timetable';
import { MIN, mirrors, planOf, rehearse, shrinks, talk } from './support';

const tea = (fields) => talk('Tea', 10, { kind: 'break', endsAt: '18:20', ...fields });
const guest = talk('Guest', 30, { startsAt: '18:30' });
const outlookOf = (run) => run.summary.outlook.text;
const catchUps = (run) => run.offers().filter(({ command }) => command.type === 'catchUp');

describe('a fixed start', () => {
  test('keeps the gap before it, as a break that GO can cut short', () => {
    const run = rehearse([talk('Welcome', 10), guest]).go();
    expect(outlookOf(run)).toBe('Ends 19:00 · on time');
    expect(run.operator.ahead).toMatchObject([{ startsAt: '18:30' }]);
    expect(run.wait(14 * MIN).goLabel).toBe('Wait for Guest');
    expect(run.go().audience.present).toMatchObject({ kind: 'break', backAt: '18:30' });
    expect(outlookOf(run)).toBe('Ends 19:00 · on time');
    expect(run.wait(MIN).goLabel).toBe('Start Guest');
    expect(outlookOf(run.go())).toBe('Ends 18:45 · 15 min to spare');
  });

  test('is run on into at its time', () => {
    const run = rehearse([talk('Welcome', 10, { runsOn: true }), guest]).go();
    expect(run.wait(29 * MIN).summary.title).toBe('Break');
    expect(run.wait(2 * MIN).summary.title).toBe('Guest');
  });

  test('that will be missed is named, and Catch up cuts only what comes before it', () => {
    const blocks = [talk('Welcome', 5), talk('Theory', 20, shrinks(10)), guest, talk('Chat', 20, shrinks(5))];
    const run = rehearse(blocks, { finishTime: '19:30' })
      .go()
      .hold(9 * MIN);
    expect(run.summary.outlook).toEqual({
      text: 'Ends 19:24 · 6 min to spare · Guest starts 4 min late',
      isLate: true,
    });
    expect(catchUps(run).map(({ label }) => label)).toEqual(['Shorten Theory']);
    expect(outlookOf(run.act(catchUps(run)[0].command))).toBe('Ends 19:20 · 10 min to spare');
  });

  test('is not cut in front of, to save a finish that the gap would still miss', () => {
    const blocks = [talk('Theory', 20, shrinks(10)), guest, talk('Chat', 20, shrinks(5))];
    const run = rehearse(blocks, { finishTime: '19:15' }).go();
    expect(catchUps(run).map(({ label }) => label)).toEqual(['Shorten Chat']);
  });

  test('after midnight is tomorrow’s, and the journal keeps the instant', () => {
    const startedAt = new Date(2026, 0, 10, 23, 40).getTime();
    const run = rehearse([talk('Welcome', 10), { ...guest, startsAt: '00:10' }], { startedAt }).go(2);
    expect(run.run.header.chosen).toContainEqual(['fixedAt', startedAt + 30 * MIN]);
    expect(run.replay().games.host.state.context).toEqual(run.context);
  });
});

describe('a fixed end', () => {
  test.each([
    [6, 14],
    [16, 4],
  ])('after %i minutes leaves a break of %i', (spent, left) => {
    const run = rehearse([talk('Welcome', 10), tea(), talk('Scenes', 40)])
      .go()
      .wait(spent * MIN);
    expect(outlookOf(run)).toBe('Ends 19:00 · on time');
    expect(run.go().audience.present).toMatchObject({ backAt: '18:20', timer: { length: left * MIN } });
  });

  test('absorbs no more than its minimum allows', () => {
    const run = rehearse([talk('Welcome', 10), tea(shrinks(5))])
      .go()
      .wait(18 * MIN);
    expect(outlookOf(run)).toBe('Ends 18:23 · 3 min over · Tea ends 3 min late');
  });

  test('is not moved by Hold, keeps a minute that was added, and replays', () => {
    const run = rehearse([tea(), talk('Scenes', 40)])
      .go()
      .wait(5 * MIN)
      .hold(4 * MIN);
    expect(outlookOf(run)).toBe('Ends 19:00 · on time');
    expect(run.resume().audience.present).toMatchObject({ backAt: '18:20', timer: { length: 16 * MIN } });
    run
      .act({ type: 'addTime', seconds: 60 })
      .hold(2 * MIN)
      .resume();
    expect(run.audience.present.backAt).toBe('18:21');
    expect(run.replay().games.host.state.context).toEqual(run.context);
  });

  test('gives way to Hold no further than its minimum', () => {
    const run = rehearse([tea(shrinks(8))])
      .go()
      .hold(15 * MIN)
      .resume();
    expect(run.audience.present.backAt).toBe('18:23');
  });

  test('holds when a quick timer cuts in', () => {
    const run = rehearse([tea()])
      .go()
      .wait(5 * MIN);
    run.act({ type: 'cutIn', block: talk('Notice', 2) }).wait(2 * MIN);
    expect(run.go().audience.present.backAt).toBe('18:20');
  });

  test('of a drill is an aim for Catch up, and loses no round', () => {
    const run = rehearse([talk('Welcome', 10), mirrors({ endsAt: '18:18', ...shrinks(6) })]).go();
    expect(outlookOf(run)).toMatch(/Mirrors ends 2 min late$/);
    expect(outlookOf(run.act(catchUps(run)[0].command))).not.toMatch(/late/);
  });
});

test('the timetable keeps gaps, fits fixed ends and names what is missed', () => {
  const blocks = [talk('Welcome', 14), tea(), guest, talk('Photo', 5, { startsAt: '18:55' })];
  expect(timetableOf(planOf(blocks, '19:30'), 0, 12)).toEqual({
    starts: ['6:00', '6:14', '6:30', '7:00'].map((time) => `${time}\u00a0pm`),
    lengths: [14, 6, 30, 5].map((minutes) => minutes * 60),
    remarks: [
      { text: '', isLate: false },
      { text: 'Until 6:20\u00a0pm', isLate: false },
      { text: 'After a gap of 10 min', isLate: false },
      { text: '5 min late for 6:55\u00a0pm', isLate: true },
    ],
    seconds: 65 * 60,
    total: '65 min in all · 25 min to spare',
    isTooLong: false,
  });
  expect(timetableOf(planOf([talk('Welcome', 10), guest]), 0).starts).toEqual(['18:20', '18:30']);
});

test('a run that is picked up a week later is late for nothing, and asks for a new finish', () => {
  const run = rehearse([talk('Welcome', 10), tea(), guest], { finishTime: '19:00' }).go();
  run.hold(7 * 24 * 60 * MIN);
  expect(run.summary.outlook).toEqual({ text: 'Ends 18:50 · set a new finish', isLate: false });
  expect(catchUps(run)).toEqual([]);
  expect(outlookOf(run.act({ type: 'setFinish', time: '19:00' }))).toBe('Ends 18:50 · 10 min to spare');
});

test('words follow the user’s hours, and a view’s fields stay HH:MM', () => {
  const { state, moment } = rehearse([tea()]).go();
  const inTwelve = { ...moment, hours: 12 };
  expect(workshop.summary(state, inTwelve)).toMatchObject({
    detail: 'Back at 6:20\u00a0pm',
    outlook: { text: 'Ends 6:20\u00a0pm · on time' },
  });
  expect(workshop.audienceView(state, inTwelve, {}).present.backAt).toBe('18:20');
});
