import { once } from 'node:events';
import { _electron, test as base, expect } from '@playwright/test';
import { TEST_BUILD } from '../../build/test-build';
import { isLong } from '../soak/length';
import { errorLogIn, scratchFolder } from './scratch';
import { Show } from './show';

export { expect };

/** No app lives long enough to repay V8 for optimising it, or for collecting on another core. The long soak's does. */
const THRIFT = isLong ? [] : ['--js-flags=--no-opt --single-threaded-gc --no-flush-bytecode'];
/** The two screens have no GPU, and Chromium would spend a part of each launch in finding that out. */
const NO_GPU = process.env.MAKE_HASTE_TWO_SCREENS ? ['--disable-gpu'] : [];

/** The desktop app in a real Electron. */
export class DesktopShow extends Show {
  folder = scratchFolder();
  env = {};
  /** Chromium's own. */
  switches = [];
  /** A test that breaks something on purpose says what the error log should then hold. */
  expectedLog = /^$/;

  constructor() {
    super((milliseconds) =>
      this.app.evaluate(async (_, by) => {
        // The debugger breaks in wherever the app happens to be, even inside Node's timers. Time must wait its turn.
        await new Promise(setImmediate);
        const { hurry, backstage } = globalThis.rehearsal;
        hurry((await backstage).stage, by);
      }, milliseconds),
    );
  }

  async spawn(args) {
    // The app must neither speak through the machine's own speech server, nor start one that would outlive it.
    const noVoice = { SPEECHD_ADDRESS: `unix_socket:${this.folder}/no-voice`, SPEECHD_CMD: '/bin/false' };
    const env = { ...process.env, ...noVoice, ...this.env, MAKE_HASTE_DATA: this.folder };
    this.app = await _electron.launch({ args: [...args, ...THRIFT, ...NO_GPU, ...this.switches], env });
    // Playwright cannot be asked for it once the app has gone.
    this.child = this.app.process();
  }

  /** `entry` may be `.`, for the product's own main with the real clock. */
  async launch(entry = `${TEST_BUILD}/desktop-main.cjs`) {
    await this.spawn([entry]);
    this.operator = await this.pageOf('operator');
    this.audience = await this.pageOf('audience');
    await expect(this.operator.locator('.transport')).toBeVisible();
    // Until it has drawn a view, the audience's page may not be listening for keys.
    await expect(this.audience.locator('.room')).toBeAttached();
    return this;
  }

  lastRevision() {
    return this.app.evaluate(async () => {
      await new Promise(setImmediate);
      const { rehearsal } = globalThis;
      return rehearsal ? rehearsal.lastRevisionOf((await rehearsal.backstage).stage) : 0;
    });
  }

  /** Waits for the window, which may have been replaced since it was last seen. */
  async pageOf(role) {
    const find = () => this.app.windows().find((page) => page.url().endsWith(`${role}.html`) && !page.isClosed());
    await expect.poll(() => Boolean(find()), { intervals: [50] }).toBe(true);
    return this.watch(find());
  }

  /** Each window as the system has it, between the app's tasks, when none is half made or half destroyed. */
  windows() {
    return this.app.evaluate(async ({ BrowserWindow, screen }) => {
      await new Promise(setImmediate);
      return BrowserWindow.getAllWindows().map((window) => ({
        title: window.getTitle(),
        isVisible: window.isVisible(),
        isFullscreen: window.isFullScreen() || window.isSimpleFullScreen(),
        bounds: window.getBounds(),
        isOnPrimary: screen.getDisplayMatching(window.getBounds()).id === screen.getPrimaryDisplay().id,
      }));
    });
  }

  /** Of every process, the pages' too. */
  residentMb() {
    return this.app.evaluate(async ({ app }) => {
      // This reads /proc. In the middle of a task, that would overwrite the result of a `stat` that the app awaits.
      await new Promise(setImmediate);
      return app.getAppMetrics().reduce((sum, { memory }) => sum + memory.workingSetSize, 0) / 1024;
    });
  }

  /** On macOS, Playwright's way to quit is the Dock's, which asks first. */
  async stop(signal = process.platform === 'darwin' ? 'SIGTERM' : undefined) {
    const { child } = this;
    if (child.exitCode !== null || child.signalCode !== null) return;
    const exited = once(child, 'exit');
    if (signal) process.kill(await this.app.evaluate(() => process.pid), signal);
    else await this.app.close();
    await exited;
  }
}

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern to learn what a fixture needs
  show: async ({}, use) => {
    const show = await new DesktopShow().launch();
    await use(show);
    await show.stop();
    expect(show.errors).toEqual([]);
    expect(errorLogIn(show.folder)).toMatch(show.expectedLog);
  },
});
