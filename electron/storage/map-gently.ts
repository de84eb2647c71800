import { setImmediate } from 'node:timers/promises';

/** A stretch of work ends at whichever of these comes first. */
const LONGEST_STRETCH_MS = 2;
export const MOST_IN_A_STRETCH = 50;

let lastTurn: Promise<void> = Promise.resolve();

/** One waiter goes on in each turn of the event loop, however many searches have been typed. */
export function giveWay(): Promise<void> {
  lastTurn = lastTurn.then(() => setImmediate());
  return lastTurn;
}

/** Like `map`, but in short stretches, so that commands and deadlines are not held up. */
export async function mapGently<Item, Result>(items: readonly Item[], each: (item: Item) => Result): Promise<Result[]> {
  const results: Result[] = [];
  while (results.length < items.length) {
    if (results.length > 0) await giveWay();
    const end = performance.now() + LONGEST_STRETCH_MS;
    for (const item of items.slice(results.length, results.length + MOST_IN_A_STRETCH)) {
      results.push(each(item));
      if (performance.now() >= end) break;
    }
  }
  return results;
}
