export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
export const median = (values) => percentile(values, 0.5);
/** Comparable between processes on one machine. Pages work out the same sum. */
export const stamp = () => performance.timeOrigin + performance.now();

export async function repeat(times, measure) {
  const results = [];
  while (results.length < times) results.push(await measure(results.length));
  return results;
}
