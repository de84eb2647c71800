import { readdirSync, readFileSync } from 'node:fs';

export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
export const median = (values) => percentile(values, 0.5);
/** Comparable between processes on one machine. Pages work out the same sum. */
export const stamp = () => performance.timeOrigin + performance.now();

export function processorMs(pid) {
  const threads = readdirSync(`/proc/${pid}/task`).map((task) =>
    Number(readFileSync(`/proc/${pid}/task/${task}/schedstat`, 'utf8').split(' ')[0]),
  );
  return threads.reduce((a, b) => a + b) / 1e6;
}

export async function repeat(times, measure) {
  const results = [];
  while (results.length < times) results.push(await measure(results.length));
  return results;
}

/** The three keys of a time that is held to a floor, as in `serveCueRatio`, `serveCueMs` and `floorServeCueMs`. */
export const overFloor = (name, ms, floorMs) => ({
  [`${name}Ratio`]: ms / floorMs,
  [`${name}Ms`]: ms,
  [`floor${name[0].toUpperCase()}${name.slice(1)}Ms`]: floorMs,
});
