import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { serve } from '../support/serve';
import { dial } from '../support/sockets';
import { inWrap, nextView } from './crowds';
import { bigArchive } from './long-runs';
import { median, overFloor, percentile, repeat, stamp } from './sums';

const RUNS = 2000;

function readingMs(folder) {
  const at = stamp();
  for (const name of readdirSync(folder)) JSON.parse(readFileSync(join(folder, name), 'utf8'));
  return stamp() - at;
}

/** Messages go to the room before the first search of a newly started host, and all through it. */
async function searchDuringRun(folder) {
  const app = await serve(['--port', '0'], folder);
  try {
    const [operator, room] = [await inWrap(app), await dial(app.urls.audience)];
    let count = 0;
    const cueMs = async () => {
      await pause(20);
      const [shown, at] = [nextView(room), stamp()];
      void operator.send({ type: 'message', text: `Cue ${count++}` });
      await shown;
      return stamp() - at;
    };
    const quiet = await repeat(100, cueMs);
    const at = stamp();
    const search = operator.send({ type: 'findRuns', words: 'cardenio', activity: null, isDeleted: false, most: 50 });
    let searchMs = 0;
    void search.then(() => {
      searchMs = stamp() - at;
    });
    const busy = [];
    while (!searchMs) busy.push(await cueMs());
    if ((await search).result.total < RUNS) throw new Error('The search did not find every run.');
    return { searchMs, quiet, busy };
  } finally {
    await app.stop();
  }
}

export async function measureSearch() {
  const rounds = await repeat(3, async () => {
    const folder = await bigArchive(RUNS);
    return { floorMs: readingMs(join(folder, 'records')), ...(await searchDuringRun(folder)) };
  });
  const [searchCueMs, floorSearchCueMs] = ['busy', 'quiet'].map((when) =>
    percentile(
      rounds.flatMap((round) => round[when]),
      0.95,
    ),
  );
  const firstSearchMs = median(rounds.map(({ searchMs }) => searchMs));
  const floorFirstSearchMs = median(rounds.map(({ floorMs }) => floorMs));
  return {
    ...overFloor('searchCue', searchCueMs, floorSearchCueMs),
    ...overFloor('firstSearch', firstSearchMs, floorFirstSearchMs),
  };
}
