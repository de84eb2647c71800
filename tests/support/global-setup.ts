import holdUsualPort from '../../build/hold-usual-port';
import { makeTestBuild } from '../../build/test-build';

export default async function globalSetup() {
  await makeTestBuild();
  return holdUsualPort();
}
