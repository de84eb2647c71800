import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readList } from '../../shared/importing/read-list';
import { sheetsFromText } from '../../shared/importing/sources/text';
import { openBareStage, PRESSES_TO_SCENE_ONE } from '../support/bare-stage';
import { serve } from '../support/serve';
import { dial } from '../support/sockets';
import { median, repeat, stamp } from './sums';

const STEPS = 5000;

/** Scenes of eighteen lines and seven fights each. 5,000 steps are 150 of them: ten long evenings in one play. */
async function playLong(steps = STEPS) {
  const show = await openBareStage();
  await show.operator.send({ type: 'save', kind: 'cardenio-setup', id: 'current', data: { carrier: 'laptop' } });
  await show.go(PRESSES_TO_SCENE_ONE - 1);
  const lines = Array.from({ length: 17 }, (_, line) => ({ type: 'turnLine', to: line + 2 }));
  const scene = ['startScene', ...lines, ...Array(7).fill(['startFight', 'endFight']).flat(), 'signalWrap', 'endScene'];
  const costs = await repeat(steps, async (step) => {
    const move = scene[step % scene.length];
    show.clock.advance(2000);
    show.operator.heard.length = 0;
    show.audience.heard.length = 0;
    const at = stamp();
    // The cost is the work up to the views being sent. The wait for the disk comes after it.
    const answer = show.act(typeof move === 'string' ? { type: move } : move);
    const cost = stamp() - at;
    const { ruling } = await answer;
    if (ruling) throw new Error(ruling.reason);
    return cost;
  });
  await show.close();
  return { folder: show.folder, early: median(costs.slice(25, 75)), late: median(costs.slice(-50)) };
}

async function resumeMs(folder) {
  const times = await repeat(5, async () => {
    const at = stamp();
    const app = await serve(['--port', '0'], folder);
    const { view } = await dial(app.urls.operator);
    const time = stamp() - at;
    await app.stop();
    if (view.transport.go !== 'Resume') throw new Error('The long run did not come back.');
    return time;
  });
  return median(times);
}

export async function measureLongRun() {
  // The first play warms the compiler, which would otherwise make step 50 look dear.
  await playLong();
  const { folder, early, late } = await playLong();
  const [long, short] = [await resumeMs(folder), await resumeMs((await playLong(STEPS / 10)).folder)];
  return {
    resumeRatio: long / short,
    resumeMs: long,
    resume500Ms: short,
    stepRatio: late / early,
    step50Ms: early,
    step5000Ms: late,
  };
}

export async function measureImport() {
  const timeFor = async (rows) => {
    const text = [
      'Title,Length',
      ...Array.from({ length: rows }, (_, row) => `Drill ${row},${(row % 9) + 1} min`),
    ].join('\n');
    return median(
      await repeat(9, () => {
        const at = stamp();
        readList(sheetsFromText(text), {});
        return stamp() - at;
      }),
    );
  };
  await timeFor(4999);
  const [import500Ms, import5000Ms] = [await timeFor(500), await timeFor(4999)];
  return { importRatio: import5000Ms / import500Ms, import500Ms, import5000Ms };
}

/** A data folder whose archive is one whole play, many times over. */
export async function bigArchive(runs = 1000) {
  const show = await openBareStage();
  while (show.operator.view.transport.go) await show.go();
  await show.operator.send({ type: 'goHome' });
  await show.close();
  for (const kind of ['journals', 'records']) {
    const [name] = readdirSync(join(show.folder, kind));
    const [id, extension] = name.split('.');
    const text = readFileSync(join(show.folder, kind, name), 'utf8');
    for (let copy = 1; copy < runs; copy++)
      writeFileSync(join(show.folder, kind, `${id}-${copy}.${extension}`), text.replace(id, `${id}-${copy}`));
  }
  return show.folder;
}
