import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { findElectron, rootFlags } from '../../../build/find-electron';
import { expect, test } from '../../support/desktop';
import { printed, stopProcess } from '../../support/processes';
import { scratchFolder } from '../../support/scratch';
import { startHost } from '../../support/serve';
import { dial } from '../../support/sockets';

const startDesktop = (folder) =>
  spawn(findElectron().path, ['.', ...rootFlags()], { env: { ...process.env, MAKE_HASTE_DATA: folder } });

test('a second desktop app brings the first forward and leaves, and browser mode is refused', async ({ show }) => {
  await show.goUntil(/Signal the wrap/);
  const operator = await show.app.browserWindow(show.operator);
  await operator.evaluate((window) => window.minimize());
  expect(await once(startDesktop(show.folder), 'exit')).toEqual([0, null]);
  await expect.poll(() => operator.evaluate((window) => window.isMinimized())).toBe(false);

  await expect(startHost(show.folder)).rejects.toThrow(/ended with 1: .*already running/s);
  await show.go('Signal the wrap');
});

test('beside browser mode, the desktop app says that Make Haste is already running', async () => {
  const folder = scratchFolder();
  const server = await startHost(folder);
  const desktop = startDesktop(folder);
  try {
    await printed(desktop, /already running/);
    const link = await dial(server.operatorUrl);
    expect((await link.send({ type: 'go' })).ruling).toBeUndefined();
  } finally {
    await Promise.all([stopProcess(desktop, 'SIGKILL'), server.stop()]);
  }
});
