import { activities } from '../../../shared/activities';
import { HOUR, MINUTE, SECOND } from '../../../shared/util/time';
import { bridgeTo } from '../../support/bridge';
import { expect, test } from '../../support/desktop';
import { pick } from '../../support/pick';
import { isLong, newDice } from '../length';
import { RandomOperator } from '../random-operator';
import { addShowMedia } from '../shows';

const LENGTH = isLong ? 4 * HOUR : 9 * MINUTE;
const STRETCHES = isLong ? 12 : 3;
const MB = 2 ** 20;
/** What each figure may gain from the middle third of the evening to the last. The first third warms caches. */
const ALLOWED_GROWTH = {
  mainHeapMb: 4,
  operatorHeapMb: 2,
  audienceHeapMb: 2,
  nodes: 200,
  listeners: 50,
  allProcessesMb: 80,
};

const INTERRUPTIONS = [
  { type: 'hold' },
  { type: 'message', text: 'Five minutes, please' },
  { type: 'blackout' },
  { type: 'showCard', card: 'howToPlay' },
  { type: 'blackoutLine' },
  { type: 'playPad', pad: 1 },
  { type: 'playPad', pad: 2 },
  { type: 'fadeSounds' },
];

async function weighPage(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('HeapProfiler.collectGarbage');
  const figures = { ...(await session.send('Runtime.getHeapUsage')), ...(await session.send('Memory.getDOMCounters')) };
  await session.detach();
  return figures;
}

async function weigh(show) {
  const [operator, audience] = [await weighPage(show.operator), await weighPage(show.audience)];
  const [heap, processes] = await show.app.evaluate(async ({ app }) => {
    await new Promise(setImmediate);
    process.mainModule.require('node:v8').setFlagsFromString('--expose-gc');
    process.mainModule.require('node:vm').runInNewContext('gc')();
    return [process.memoryUsage().heapUsed, app.getAppMetrics()];
  });
  const workingSetMb = (kind) =>
    processes.filter(({ type }) => !kind || type === kind).reduce((sum, { memory }) => sum + memory.workingSetSize, 0) /
    1024;
  return {
    mainHeapMb: heap / MB,
    operatorHeapMb: operator.usedSize / MB,
    audienceHeapMb: audience.usedSize / MB,
    nodes: operator.nodes + audience.nodes,
    listeners: operator.jsEventListeners + audience.jsEventListeners,
    mainMb: workingSetMb('Browser'),
    pagesMb: workingSetMb('Tab'),
    allProcessesMb: workingSetMb(),
  };
}

test(`${LENGTH / MINUTE} simulated minutes of random play log no error${isLong ? ', and memory levels off' : ''}`, async ({
  show,
}) => {
  const dice = newDice();
  const link = await bridgeTo(show.operator);
  const operator = new RandomOperator(dice, show.folder, { longestRun: isLong ? 240 : 20 });
  operator.media = await addShowMedia(link);
  const weights = [];
  let steps = 0;
  let stepsInRun = 0;

  // A screen is refused a show's files once the show is left, so a fetch that is under way then ends in a 404.
  async function send(command) {
    stepsInRun = link.view.place.at === 'run' && command.type !== 'goHome' ? stepsInRun + 1 : 0;
    show.expectedError = stepsInRun < 5 ? /404/ : null;
    await link.send(command);
  }

  // A few long waits can use the time up, so the last stretch goes on until everything has had its turn.
  const isOwed = () => operator.played.size < activities.length || !operator.hasScoredAShow;
  for (let stretch = 0; stretch < STRETCHES; stretch++) {
    for (let passed = 0; passed < LENGTH / STRETCHES || (stretch === STRETCHES - 1 && isOwed()); steps++) {
      const wait = dice.between(1, 20) === 1 ? dice.between(10, 60) * SECOND : dice.between(1, 3) * SECOND;
      await show.advance(wait);
      passed += wait;
      const { isBlackout, message, card } = link.view.room;
      const interrupts = link.view.place.at === 'run' && dice.between(1, 25) === 1 && pick(dice, INTERRUPTIONS);
      const uncovers = (isBlackout || message || card) && link.view.transport.go && { type: 'go' };
      await send(uncovers || interrupts || operator.next(link.view));
    }
    // Weighed in the same place each time, with no run on.
    await send({ type: 'goHome' });
    await expect(show.operator.getByRole('button', { name: /^Archive/ })).toBeVisible();
    weights.push(await weigh(show));
  }

  expect(operator.played.size).toBe(activities.length);
  expect(operator.hasScoredAShow).toBe(true);
  expect([link.view.status.alerts, link.view.status.lostMedia]).toEqual([[], []]);
  // A few minutes are all warming up, so they say nothing about growth.
  if (!isLong) return;
  console.log(`${steps} commands. After each twenty minutes:`);
  console.table(
    weights.map((row) => Object.fromEntries(Object.entries(row).map(([name, value]) => [name, +value.toFixed(1)]))),
  );
  for (const [name, allowed] of Object.entries(ALLOWED_GROWTH)) {
    const [middle, last] = [weights.slice(4, 8), weights.slice(8)].map((third) =>
      Math.min(...third.map((row) => row[name])),
    );
    expect.soft(last - middle, `growth in ${name}`).toBeLessThan(allowed);
  }
});
