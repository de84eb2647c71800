import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { makeGroups } from '../../shared/activities/workshop/groups/groups';
import { workshop } from '../../shared/activities/workshop/index';
import { diceFrom, seedRandom } from '../../shared/engine/random';
import { openBareStage } from '../support/bare-stage';
import { people, Rehearsal } from '../support/rehearsal';
import { longPlan, runLate } from '../support/samples/long-plan';
import { median, repeat, stamp } from './sums';

/** The work up to the views being sent. The wait for the disk comes after it. */
async function costOf(show, send) {
  show.operator.heard.length = 0;
  const at = stamp();
  const answer = send();
  const cost = stamp() - at;
  const { ruling } = await answer;
  if (ruling?.kind === 'refused') throw new Error(ruling.reason);
  return cost;
}

async function runningLate(blocks) {
  const show = await openBareStage();
  await runLate(show, blocks);
  const offer = () => show.operator.view.place.offers.find(({ command }) => command.type === 'catchUp');
  if (!offer()) throw new Error('No offer to catch up is standing.');
  const blackouts = await repeat(200, (press) => {
    show.clock.advance(450);
    return costOf(show, () => show.operator.send({ type: 'blackout', isOn: press % 2 === 0 }));
  });
  const catchUps = await repeat(5, async () => {
    const cost = await costOf(show, () => show.act(offer().command));
    await show.operator.send({ type: 'undo' });
    return cost;
  });
  await show.close();
  return { blackout: median(blackouts), catchUp: median(catchUps) };
}

/** What the run holds once every block has been played, Undo included. */
function heapMiB(blocks) {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc');
  const used = () => {
    collect();
    return process.memoryUsage().heapUsed / 2 ** 20;
  };
  const before = used();
  const rehearsal = new Rehearsal(workshop, { setup: { runs: 'plan', plan: longPlan(blocks) } }).go();
  for (let block = 0; block < blocks; block++) rehearsal.wait(1000).act({ type: 'nextBlock' });
  const held = used() - before;
  if (!rehearsal.run.hasEnded) throw new Error('The plan was not played to its end.');
  return held;
}

async function bigGroupsMs() {
  const ids = people(200).map(({ id }) => id);
  const dice = diceFrom(seedRandom(1));
  const costs = await repeat(3, async (kind) => {
    const met = [];
    const rounds = await repeat(7, () => {
      const at = stamp();
      met.push(...makeGroups(ids, [20, 35, 50][kind], { met, apart: [] }, dice));
      return stamp() - at;
    });
    return median(rounds);
  });
  return Math.max(...costs);
}

export async function measureBigPlans() {
  // The first of each warms the compiler.
  heapMiB(500);
  const [planHeap500MiB, planHeap5000MiB] = [heapMiB(500), heapMiB(5000)];
  await runningLate(50);
  const [small, big] = [await runningLate(50), await runningLate(5000)];
  return {
    bigPlanRatio: big.blackout / small.blackout,
    planHeapRatio: planHeap5000MiB / planHeap500MiB,
    blackout50Ms: small.blackout,
    blackout5000Ms: big.blackout,
    catchUp5000Ms: big.catchUp,
    planHeap500MiB,
    planHeap5000MiB,
    bigGroupsMs: await bigGroupsMs(),
  };
}
