import { afterEach, describe, expect, test, vi } from 'vitest';
import { drillBlock, newBlock, together } from '../../../shared/activities/workshop/plan/blocks';
import { forecast } from '../../../shared/activities/workshop/timing/forecast';
import { secondsOf } from '../../../shared/activities/workshop/timing/lengths';
import { diceFrom, seedRandom } from '../../../shared/engine/random';
import { pick } from '../../support/pick';
import { MIN, mirrors, randomBlocks, rehearse, scenes, shrinks, talk } from './support';

const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);
/** Catch up's offers, each with what the console shows of it. */
const waysOf = (run) =>
  run
    .offers()
    .filter(({ command }) => command.type === 'catchUp')
    .map((offer) => ({
      ...run.operator.ways.find(({ id }) => offer.id.endsWith(`.${id}`)),
      ...offer,
      title: offer.label,
    }));
const offerCalled = (run, title) => waysOf(run).find((offer) => offer.title === title);

describe('the worked example', () => {
  const lateAfterPairs = () => {
    const blocks = [
      talk('Welcome', 5),
      talk('Warm-up', 10, shrinks(5)),
      drillBlock({ title: 'Pairs', groupSize: 2, steps: [together(720)], ...shrinks(6) }),
      drillBlock({ title: 'Trios', groupSize: 3, rounds: 3, steps: [together(240)], ...shrinks(8) }),
      newBlock('break', 300),
      scenes(),
      { ...newBlock('game', 660), game: 'raven', give: 'optional' },
      talk('Closing', 7),
    ];
    const run = rehearse(blocks, { finishTime: '19:30' });
    expect(run.summary.outlook).toEqual({ text: 'Ends 19:30 · on time', isLate: false });
    return run
      .go()
      .wait(9 * MIN)
      .go()
      .wait(14 * MIN)
      .go(2)
      .wait(15 * MIN);
  };

  test.each([
    ['in overtime', 0],
    ['with the next instructions up', 1],
  ])('is 11 minutes over %s, with two ways back', (_, presses) => {
    const run = lateAfterPairs().go(presses);
    expect(run.summary.outlook).toEqual({ text: 'Ends 19:41 · 11 min over', isLate: true });
    expect(waysOf(run).map(({ title, detail }) => [title, detail])).toEqual([
      ['Drop Quoth the Raven', 'Ends 19:30 · on time. Quoth the Raven: drop its 11 min.'],
      ['Shorten Trios and Scenes', 'Ends 19:30 · on time. Trios: 12 min → 8 min; Scenes: feedback 1:30 → 0:30.'],
    ]);
  });

  test('catches up with one press, which undo takes back', () => {
    const run = lateAfterPairs();
    expect(run.act(waysOf(run)[1].command).summary.outlook.text).toBe('Ends 19:30 · on time');
    expect(run.run.undoLabel).toBe('Catch up');
    expect(run.undo().summary.outlook.text).toBe('Ends 19:41 · 11 min over');
  });

  test('says by how much when no way is enough', () => {
    const offers = waysOf(lateAfterPairs().hold(15 * MIN));
    expect(offers).toMatchObject([{ isEnough: false, result: 'Not enough: still 4 min over' }]);
  });

  test('offers back what was cut once there is time for it', () => {
    const run = lateAfterPairs();
    run.act(waysOf(run)[0].command).act({ type: 'setFinish', time: '19:40' });
    expect(waysOf(run)).toEqual([]);
    run.act({ type: 'setFinish', time: '19:41' }).act(offerCalled(run, 'Put back Quoth the Raven').command);
    expect([run.summary.outlook.text, run.run.undoLabel]).toEqual(['Ends 19:41 · on time', 'Give time back']);
  });

  test('gives back as much as fits', () => {
    const run = lateAfterPairs();
    run.act(waysOf(run)[1].command).act({ type: 'setFinish', time: '19:36' });
    expect(offerCalled(run, 'Lengthen Trios and Scenes').result).toMatch(/Ends 19:3[56]/);
  });

  test('refuses a cut to a kept block or under a minimum', () => {
    const run = lateAfterPairs();
    const cut = (item, seconds) => run.attempt({ type: 'catchUp', changes: [{ item, seconds }] }).reason;
    expect([cut('item-8', 60), cut('item-4', 60), cut('item-6', null)]).toEqual([
      'Closing cannot go under 7 min.',
      'Trios cannot go under 8 min.',
      'Scenes cannot be dropped. Skip it if you must.',
    ]);
  });
});

test('with no finish time, the aim is the plan’s own length from its first block', () => {
  const run = rehearse([talk('One', 10), mirrors()])
    .wait(20 * MIN)
    .go();
  expect(run.hold(4 * MIN).summary.outlook.text).toBe('Ends 18:44 · 4 min over');
});

test('a block that was skipped is offered back when there is time for it', () => {
  const run = rehearse([talk('One', 10), talk('Two', 5)])
    .go()
    .act({ type: 'skip', item: 'item-2' });
  expect(run.act(offerCalled(run, 'Put back Two').command).goLabel).toBe('Start Two');
});

test('turns under way can still give up their notes', () => {
  const run = rehearse([scenes()])
    .go(2)
    .wait(5 * MIN)
    .hold(3 * MIN);
  expect(waysOf(run)[0].lines).toEqual([{ title: 'Scenes', change: 'feedback 1:30 → 1:00' }]);
});

/** Plays on with GO pressed the instant that it is needed. It does no sums: it only follows the timers. */
function playOut(run) {
  while (!run.run.hasEnded) {
    const { timer } = run.summary;
    const left = timer ? timer.start + (timer.length ?? 0) - run.now : 0;
    if (left > 0) run.wait(left);
    else run.go();
  }
  return run;
}

function meddle(run, dice) {
  for (let step = dice.between(0, 12); step > 0 && run.operator.ahead.length > 1; step--) {
    const item = pick(dice, run.operator.ahead).id;
    pick(dice, [
      () => run.go(),
      () => run.wait(dice.between(1, 200) * 1000),
      () => run.hold(dice.between(1, 900) * 1000),
      () => run.attempt({ type: 'skip', item }),
      () => run.attempt({ type: 'addTime', seconds: dice.between(-90, 90) }),
      () => run.attempt({ type: 'cutIn', block: talk('Aside', 1) }),
      () =>
        waysOf(run)
          .slice(0, 1)
          .map(({ command }) => run.act(command)),
    ])();
  }
  return run;
}

describe('the forecast', () => {
  afterEach(() => vi.unstubAllEnvs());

  const evenings = [
    ['across midnight', 'Europe/London', '2026-01-10T23:40Z', '00:30', 'Ends 00:40 · 10 min over'],
    ['as summer time begins', 'Europe/London', '2026-03-29T00:40Z', '02:30', 'Ends 02:40 · 10 min over'],
    ['as summer time ends', 'America/New_York', '2026-11-01T05:40Z', '02:00', 'Ends 01:40 · 20 min to spare'],
  ];

  test.each(evenings)('is right %s', (_, zone, start, finishTime, text) => {
    vi.stubEnv('TZ', zone);
    expect(rehearse([talk('Hour', 60)], { startedAt: Date.parse(start), finishTime }).summary.outlook.text).toBe(text);
  });

  test.each(evenings)('is when the workshop really ends, after holds and skips, %s', (_, zone, start, finishTime) => {
    vi.stubEnv('TZ', zone);
    for (const seed of seeds(40)) {
      const dice = diceFrom(seedRandom(seed + start.length + zone.length * 100));
      const options = { heads: pick(dice, [0, 5, 14]), startedAt: Date.parse(start), finishTime, seed };
      const run = meddle(rehearse(randomBlocks(dice), options), dice);
      const { endsAt } = forecast(run.context, run.moment);
      expect(playOut(run).wall, `seed ${seed}`).toBe(endsAt);
    }
  });
});

test('no offer cuts a kept block, a minimum or a turn, and each does what its preview says', () => {
  let offered = 0;
  for (const seed of seeds(200)) {
    const dice = diceFrom(seedRandom(seed));
    const run = meddle(rehearse(randomBlocks(dice), { heads: 9, seed }).go(), dice).hold(dice.between(1, 8) * MIN);
    const offers = waysOf(run);
    expect(new Set(offers.map(({ lines }) => JSON.stringify(lines))).size).toBe(Math.min(3, offers.length));
    for (const { command, result, isEnough } of offers) {
      offered++;
      const { outlook } = run.act(command).operator;
      expect(result).toBe(isEnough ? outlook.text : `Not enough: still ${outlook.minutesOver} min over`);
      for (const { planned, block, out } of [run.context.current ?? [], run.context.ahead].flat()) {
        if (out === 'dropped') expect([planned.give, planned.kind === 'turns']).toEqual(['optional', false]);
        if (planned.kind === 'turns' && planned.give !== 'keep') {
          expect({ ...block, notesSeconds: planned.notesSeconds }).toEqual(planned);
          expect(block.notesSeconds).toBeGreaterThanOrEqual(Math.min(planned.minimumSeconds, planned.notesSeconds));
        } else if (planned.give === 'shrink') {
          expect(secondsOf(block, 9)).toBeGreaterThanOrEqual(Math.min(planned.minimumSeconds, secondsOf(planned, 9)));
          expect([block.rounds, block.steps?.length]).toEqual([planned.rounds, planned.steps?.length]);
        } else expect(block).toEqual(planned);
      }
      run.undo();
    }
  }
  expect(offered).toBeGreaterThan(150);
});
