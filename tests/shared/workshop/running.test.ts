import { describe, expect, test } from 'vitest';
import { workshop } from '../../../shared/activities/workshop';
import { drillBlock, newBlock, together } from '../../../shared/activities/workshop/plan/blocks';
import { timerBlock } from '../../../shared/activities/workshop/quick-timer';
import { Rehearsal } from '../../support/rehearsal';
import { GUESTS, itemCalled, MIN, mirrors, rehearse, scenes, talk } from './support';

const sounds = ({ cues }) => cues.map(({ name, sound }) => `${name}:${sound}`);
const titlesAhead = ({ operator }) => operator.ahead.filter(({ out }) => !out).map(({ title }) => title);

describe('a drill', () => {
  test('shows its instructions, and then one GO runs every step of every round', () => {
    const run = rehearse([mirrors({ words: 'Face your partner.' }), talk('Closing', 5)]).go();
    expect(run.wait(10 * MIN).audience).toMatchObject({
      phase: 'explaining',
      present: { words: 'Face your partner.' },
    });
    expect(run.goLabel).toBe('Start Mirrors');
    run.go();
    const seen = [90, 90, 30, 90, 90, 30, 90, 90, 30].map((seconds) => {
      const { detail } = run.summary;
      run.wait(seconds * 1000);
      return detail;
    });
    expect(seen.slice(2, 5)).toEqual([
      'Round 1 of 3 · Change partners',
      'Round 2 of 3 · A leads',
      'Round 2 of 3 · B leads',
    ]);
    expect(seen.at(-1)).toBe('Round 3 of 3 · Come back together');
    expect(run.audience.phase).toBe('overtime');
    expect(run.wait(30 * MIN).goLabel).toBe('Start Closing');
  });

  test('can halve each round', () => {
    const run = rehearse([drillBlock({ rounds: 4, roundPercent: 50, steps: [together(60)] })]).go();
    expect([1, 2, 3, 4].map(() => run.go().summary.timer.length / 1000)).toEqual([60, 30, 15, 7]);
  });

  test('has a sound of its own for the warning, the switch and the end', () => {
    const run = rehearse([drillBlock({ rounds: 2, steps: [together(60)] })])
      .go(2)
      .wait(2 * MIN);
    expect(sounds(run)).toEqual([
      'block-start:null',
      'step:begin',
      'warning:warning',
      'step:switch',
      'warning:warning',
      'block-end:end',
    ]);
  });
});

test('a block that runs on starts the next without GO, after its time to explain', () => {
  const run = rehearse([talk('Welcome', 5, { runsOn: true }), mirrors({ explainSeconds: 60 })]).go();
  expect(run.wait(5.5 * MIN).audience.phase).toBe('explaining');
  expect(run.wait(MIN).summary).toMatchObject({ detail: 'Round 1 of 3 · A leads', timer: { start: 6 * MIN } });
});

test('a break says when to be back, and Hold moves that time', () => {
  const run = rehearse([newBlock('break', 600)]).go();
  expect(run.wait(MIN).audience.present.backAt).toBe('18:10');
  expect(run.hold(3 * MIN).audience.present.backAt).toBe('18:13');
});

test('a game block opens the game with those taking part, keeps its own time, and comes back', () => {
  const run = rehearse([newBlock('game', 600, GUESTS), talk('Closing', 5)], { heads: 7 });
  run.act({ type: 'sitOut', player: 'p2', isSittingOut: true }).go();
  expect(run.activity.id).toBe('cardenio');
  expect(run.context.roster.map(({ id }) => id)).toEqual(['p1', 'p3', 'p4', 'p5', 'p6', 'p7']);
  expect(workshop.summary(run.wait(12 * MIN).run.games.host.state, run.moment)).toMatchObject({
    timer: { length: 10 * MIN },
    outlook: { text: 'Ends 18:17 · 2 min over' },
  });
  run.goUntil(({ activity }) => activity.id === 'workshop');
  expect(run.summary.title).toBe('Closing');
  expect(run.run.record(run.now).guests).toMatchObject([{ activity: 'cardenio' }]);
});

test.each(GUESTS.map(({ id }) => id))(
  'a block can open %s with no names, and the leader can leave it part-way',
  (game) => {
    const run = rehearse([{ ...newBlock('game'), game }, talk('Closing', 5)], { heads: 0 }).go(2);
    expect(run.activity.id).toBe(game);
    run.act(workshop.next(run.run.games.host.state, run.moment), { activity: 'workshop' });
    expect(run.summary.title).toBe('Closing');
  },
);

test.each(GUESTS.map(({ id }) => id))('someone who sits out of %s is still here, and can be marked as gone', (game) => {
  const run = rehearse([{ ...newBlock('game'), game }], { heads: 7 });
  run.act({ type: 'sitOut', player: 'p2', isSittingOut: true }).go(2);
  const isHere = () => workshop.roster(run.run.games.host.state).find(({ id }) => id === 'p2').present;
  const before = run.context;
  expect(isHere()).toBe(true);
  expect(() => run.phone('p2')).not.toThrow();
  run.act({ type: 'leave', player: 'p2' }, { activity: 'workshop' });
  expect(isHere()).toBe(false);
  expect(run.context).toBe(before);
});

describe('while it runs, the leader can', () => {
  const three = () => rehearse([talk('One', 5), talk('Two', 5), talk('Three', 5), talk('Four', 5)]).go();

  test('add time, which in overtime counts from now and sounds no stale warning', () => {
    const run = three()
      .wait(7 * MIN)
      .act({ type: 'addTime', seconds: 30 });
    expect(run.summary.timer.length).toBe(7.5 * MIN);
    expect(sounds(run.wait(30_000)).slice(1)).toEqual(['warning:warning', 'block-end:end', 'block-end:end']);
  });

  test('take off more time than is left, which ends the step now', () => {
    const run = three().wait(MIN).act({ type: 'addTime', seconds: -3600 });
    expect(run.audience).toMatchObject({ phase: 'overtime', present: { timer: { length: MIN } } });
  });

  test('mute one bell, while lights still get its cue', () => {
    const run = three()
      .act({ type: 'muteBell', isMuted: true })
      .wait(5 * MIN)
      .go()
      .wait(5 * MIN);
    expect(sounds(run).filter((cue) => !cue.startsWith('block-start'))).toEqual([
      'warning:null',
      'block-end:null',
      'warning:warning',
      'block-end:end',
    ]);
  });

  test('skip, put back and reorder what is left', () => {
    const run = three();
    const [two, four] = [itemCalled(run, 'Two'), itemCalled(run, 'Four')];
    expect(run.act({ type: 'skip', item: two }).goLabel).toBe('Start Three');
    run.act({ type: 'putBack', item: two }).act({ type: 'move', item: four, before: two });
    expect(titlesAhead(run)).toEqual(['Four', 'Two', 'Three']);
  });

  test('jump ahead, and still put back what was passed', () => {
    const run = three();
    run.act({ type: 'jump', item: itemCalled(run, 'Four') });
    expect([run.summary.title, run.goLabel]).toEqual(['Four', 'End the workshop']);
    expect(run.act({ type: 'putBack', item: itemCalled(run, 'Two') }).goLabel).toBe('Start Two');
  });

  test('drop in a drill as the next block', () => {
    expect(three().act({ type: 'addNext', block: mirrors() }).goLabel).toBe('Explain Mirrors');
  });

  test('cut in with a quick timer, and come back to where the block was', () => {
    const run = three()
      .wait(2 * MIN)
      .act({ type: 'cutIn', block: timerBlock({ rounds: 1, seconds: 90 }) });
    expect(run.summary).toMatchObject({ title: 'Timer', timer: { start: 2 * MIN, length: 90_000 } });
    expect(run.wait(2 * MIN).goLabel).toBe('Back to One');
    expect(run.go().summary.timer).toEqual({ start: 2 * MIN, length: 5 * MIN });
  });

  test('cut into a turn, which keeps all its stage time and still counts once', () => {
    const run = rehearse([scenes()], { heads: 2 }).go(2).wait(30_000);
    run.act({ type: 'cutIn', block: timerBlock({ rounds: 1, seconds: 90 }) }).wait(2 * MIN);
    expect(run.go().wait(5 * MIN).facts.people).toMatchObject(Array(2).fill({ turns: 1, stageTime: 2 * MIN }));
  });

  test('finish during turns, or a timer that cut into them, but is told how many were not played', () => {
    const begun = () => rehearse([scenes(), talk('Closing', 5)]).go(2);
    for (const run of [begun(), begun().act({ type: 'cutIn', block: timerBlock({ rounds: 1, seconds: 90 }) })]) {
      expect(run.attempt({ type: 'finish' })).toMatchObject({
        kind: 'advice',
        reason: expect.stringMatching(/^6 turns/),
      });
    }
  });

  test('end turns early, but is told how many were not played', () => {
    const run = rehearse([scenes(), talk('Closing', 5)]).go(2);
    expect(run.attempt({ type: 'nextBlock' })).toMatchObject({
      kind: 'advice',
      reason: expect.stringMatching(/^6 turns/),
    });
  });
});

describe('the quick timer', () => {
  test.each([
    ['90s', 1, 90],
    ['3x2m', 3, 120],
    [' 4 × 1:30 ', 4, 90],
    ['5', 1, 300],
  ])('reads %s', (text, rounds, seconds) => {
    const run = new Rehearsal(workshop, { players: [], setup: { runs: 'timer', timer: text } });
    expect(run.context.current.block).toMatchObject({ rounds, steps: [{ seconds }] });
  });

  test.each(['', 'soon', '0', '0x2m', '100x1m', '3x'])('says what to type instead of “%s”', (timer) => {
    expect(workshop.setupProblem(workshop.setupSchema.parse({ runs: 'timer', timer }), [])).toMatch(/90s/);
  });

  test('is running from the first GO, with no plan and no names', () => {
    const run = new Rehearsal(workshop, { players: [], setup: { runs: 'timer', timer: '3x2m' } });
    expect(run.wait(3 * MIN).summary).toMatchObject({ detail: 'Round 2 of 3', outlook: null });
    expect(run.wait(3 * MIN).go().run.hasEnded).toBe(true);
  });
});

test('suggestions do not repeat within a workshop', () => {
  const run = rehearse([talk('Welcome', 5)]).go();
  const shown = Array.from(
    { length: 64 },
    () => run.act({ type: 'suggest', kind: 'place' }).audience.suggestions[0].text,
  );
  expect(new Set(shown).size).toBe(64);
  expect(run.attempt({ type: 'suggest', kind: 'place' }).reason).toMatch(/has been used/);
});

test('a suggestion stays through a round, and makes way for the new partners', () => {
  const run = rehearse([mirrors()]).go(2).act({ type: 'suggest', kind: 'emotion' });
  expect(run.wait(2 * MIN).audience.suggestions[0].lead).toBe('An emotion');
  expect(run.wait(MIN).audience.suggestions).toEqual([]);
});

describe('afterwards', () => {
  const played = () => {
    const run = rehearse([talk('Welcome', 5), mirrors(), scenes(), talk('Extra', 5), talk('Closing', 5)]);
    run
      .act({ type: 'skip', item: itemCalled(run, 'Extra') })
      .go()
      .wait(8 * MIN);
    return run
      .go(2)
      .wait(13.5 * MIN)
      .go(2)
      .wait(31.5 * MIN)
      .go()
      .go();
  };

  test('the report sets planned against actual, and counts each student’s turns', () => {
    const { run, now } = played();
    const { facts, participation } = run.record(now);
    const { sections, subtitle } = workshop.fromFacts.parse(facts).keepsake(participation);
    expect(subtitle).toBe('53 min run, 54 planned');
    expect(sections[0].bars).toContainEqual({ label: 'Welcome', planned: 5 * MIN, actual: 8 * MIN });
    expect(sections[0].bars).toContainEqual({ label: 'Extra (skipped)', planned: 5 * MIN, actual: 0 });
    expect(sections[1].rows.map(({ aside }) => aside)).toEqual(Array(14).fill('1 turn · 2:00 on stage · 4 partners'));
  });

  test('next time’s plan has the real lengths, but not those of blocks that were passed over', () => {
    expect(played().operator.report.nextTime.blocks).toMatchObject([
      { seconds: 480 },
      { steps: [{ seconds: 120 }, { seconds: 120 }, { seconds: 30 }] },
      { playSeconds: 120, notesSeconds: 120 },
      { seconds: 300 },
      { seconds: 300 },
    ]);
  });
});
