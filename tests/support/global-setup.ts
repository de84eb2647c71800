import { rmSync } from 'node:fs';
import { bundleForNode, bundleIfStale } from '../../build/bundle';
import holdUsualPort from '../../build/hold-usual-port';
import { TEST_BUILD } from './scratch';

export default async function globalSetup() {
  await bundleIfStale();
  rmSync(TEST_BUILD, { recursive: true, force: true });
  await bundleForNode({ 'desktop-main': 'tests/support/desktop-main.ts' }, TEST_BUILD);
  return holdUsualPort();
}
