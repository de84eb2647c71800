import { rmSync } from 'node:fs';

/** What only tests need: the desktop app with a clock that they can move, and a mark for each screen that axe has seen. */
export const TEST_BUILD = '.test-build';

/** A process and all that it starts share one, so that each suite does not bundle it again. */
export async function makeTestBuild(): Promise<void> {
  if (process.env.MAKE_HASTE_HAS_TEST_BUILD) return;
  // Loaded on demand, since the bundler is slow to load.
  const { bundleForNode, bundleIfStale } = await import('./bundle');
  await bundleIfStale();
  rmSync(TEST_BUILD, { recursive: true, force: true });
  await bundleForNode({ 'desktop-main': 'tests/support/desktop-main.ts' }, TEST_BUILD);
  process.env.MAKE_HASTE_HAS_TEST_BUILD = '1';
}
