import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { until } from './until';

/** Runs in the page. One question, since a test may press GO hundreds of times. */
const readConsole = () => ({
  ...document.documentElement.dataset,
  transport: document.querySelector('.transport')?.textContent,
  go: document.querySelector('.transport-go:enabled')?.textContent,
});

const pressAtOnce = ({ keyboard }, ...keys) => Object.getPrototypeOf(keyboard).press.call(keyboard, ...keys);

/** The two screens of a running app, and the things that every test does with them. */
export class Show {
  errors = [];
  /** What a page may log from now on, in a test that breaks something on purpose. */
  expectedError = null;

  /** `move(milliseconds)` advances the stage's clock and tells the screens. */
  constructor(move) {
    this.advance = move;
  }

  /** Any error in a page fails the test at its end. */
  watch(page) {
    // Unlike a click, a key does not wait for its button to appear.
    page.keyboard.press = async (...keys) => {
      if (page === this.operator) await this.caughtUp();
      await pressAtOnce(page, ...keys);
    };
    page.on('pageerror', (error) => this.errors.push(error.stack));
    page.on('console', (message) => {
      const isLinkDown = /WebSocket|ERR_/.test(message.text());
      const isExpected = this.expectedError?.test(message.text());
      if (message.type() === 'error' && !isLinkDown && !isExpected) this.errors.push(message.text());
    });
    return page;
  }

  /** The revision of the last view that was sent to the console. An app that runs apart from the test cannot be asked. */
  async lastRevision() {
    return 0;
  }

  /**
   * Waits until the console has had all its answers, and shows the last view that it was sent.
   * The room is sent its view first, so the console may be a moment behind what a test has seen there.
   * Returns what its transport, and GO in it, then say.
   */
  caughtUp() {
    return until(async () => {
      const { revision, waiting, ...says } = await this.operator.evaluate(readConsole);
      return waiting === '0' && Number(revision) >= (await this.lastRevision()) && says;
    }, 'the console shows the last view');
  }

  get goButton() {
    return this.operator.locator('.transport').getByRole('button', { name: /^GO/ });
  }

  button(name) {
    return this.operator.getByRole('button', { name, exact: true });
  }

  get dialog() {
    return this.operator.getByRole('dialog').last();
  }

  /** Opens an activity's set-up from the home screen, and types these names. */
  async setUp(title, names = []) {
    await this.operator.getByRole('button', { name: new RegExp(`^${title}`) }).click();
    const field = this.operator.getByLabel('Add names');
    await field.fill(names.join(', '));
    await field.blur();
    if (names.length > 0) await expect(this.operator.getByText(`Who is here · ${names.length}`)).toBeVisible();
  }

  /** Opens the editor on the plan of a Workshop, Rehearsal or Show: from the home screen, or from its set-up. */
  async editPlan(names = [], evening = 'Workshop') {
    await this.caughtUp();
    await this.operator.locator('.home, .chosen-plan').waitFor();
    if (await this.operator.locator('.home').isVisible()) await this.setUp(evening, names);
    await this.button('Edit the plan').click();
  }

  /** On a plan's set-up: presses a plan, or one of the ways to make one. */
  async choosePlan(name) {
    await this.button('Choose or make a plan').click();
    await this.dialog.getByRole('button', { name }).click();
  }

  /** Presses GO with a clicker, past the double-press guard, and waits for it to take. `label` is what it must say first. */
  async go(label, page = this.operator) {
    if (label) await expect(this.goButton).toContainText(label);
    await expect(this.goButton).toBeEnabled();
    await this.pressGo(page);
  }

  async pressGo(page) {
    await this.advance(500);
    const { transport: before } = await this.caughtUp();
    await pressAtOnce(page, 'PageDown');
    const hasMovedOn = async () => ((await this.operator.evaluate(readConsole)).transport ?? before) !== before;
    await until(hasMovedOn, `GO moves on from “${before}”`);
  }

  /** Presses GO until it says `label`, or with no label until the run has ended. */
  async goUntil(label) {
    for (let press = 0; press < 400; press++) {
      const { go } = await this.caughtUp();
      if (label ? go?.match(label) : go === undefined) return;
      // A page that has just loaded may not have drawn it yet.
      if (go === undefined) await expect(this.goButton).toBeEnabled();
      await this.pressGo(this.operator);
    }
    throw new Error(`GO never reached ${label ?? 'the end'}.`);
  }

  /** With SHOTS set to a folder, saves these pages there (both screens, unless others are named). */
  async shoot(name, pages = { operator: this.operator, audience: this.audience }) {
    const folder = process.env.SHOTS;
    if (!folder) return;
    mkdirSync(folder, { recursive: true });
    for (const [which, page] of Object.entries(pages)) {
      await page.evaluate(() => document.fonts.ready.then(() => new Promise((done) => setTimeout(done, 150))));
      await page.screenshot({ path: join(folder, `${name}-${which}.png`), animations: 'disabled' });
    }
  }
}
