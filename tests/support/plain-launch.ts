import { spawn } from 'node:child_process';
import { setTimeout as pause } from 'node:timers/promises';
import { chromium, expect } from '@playwright/test';
import { rootFlags } from '../../build/find-electron';
import { printed, stopProcess } from './processes';
import { scratchFolder } from './scratch';
import { Show } from './show';

/**
 * Starts the app as a user would, on the real clock and with none of Playwright's switches, and hands
 * `use` its windows through Chromium's debugging port on loopback.
 */
export async function withPlainLaunch(program, args, { cwd, env }, use) {
  const folder = scratchFolder();
  const child = spawn(program, [...args, '--remote-debugging-port=0', ...rootFlags()], {
    cwd,
    env: { ...process.env, ...env, MAKE_HASTE_DATA: folder },
  });
  try {
    const [, address] = await printed(child, /DevTools listening on (ws:\/\/127\.0\.0\.1\S+)\s/);
    await expect
      .poll(async () => (await fetch(`http://${new URL(address).host}/json`)).text())
      .toContain('audience.html');
    const [context] = (await chromium.connectOverCDP(address, { noDefaults: true })).contexts();
    const show = Object.assign(new Show(pause), { child, folder });
    for (const role of ['operator', 'audience']) {
      const find = () => context.pages().find((page) => page.url().endsWith(`${role}.html`));
      await expect.poll(() => Boolean(find())).toBe(true);
      show[role] = show.watch(find());
    }
    await use(show);
  } finally {
    await stopProcess(child, 'SIGKILL');
  }
}
