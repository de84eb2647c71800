import { setTimeout as pause } from 'node:timers/promises';

const LIMIT = 15_000;
const LONGEST_PAUSE = 50;

/** Like `expect.poll`, for helpers that run thousands of times. Playwright traces and reports every `expect`, which is slow. */
export async function until(isSo, what) {
  const deadline = performance.now() + LIMIT;
  for (let wait = 10; ; wait = Math.min(wait * 2, LONGEST_PAUSE)) {
    const answer = await isSo();
    if (answer) return answer;
    if (performance.now() > deadline) throw new Error(`Waited ${LIMIT / 1000} s in vain until ${what}.`);
    await pause(wait);
  }
}
