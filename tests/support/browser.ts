import assert from 'node:assert/strict';
import { join, resolve } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { findBrowser } from '../../build/find-browser';
import { readCataloguesIn } from '../../electron/catalogues';
import { serveBrowserMode } from '../../electron/links/browser-mode';
import { listenOrFallBack } from '../../electron/links/ports';
import { accessIn, newAccess, saveAccess } from '../../electron/stage/phones/phone-access';
import { startUp } from '../../electron/start-up';
import { realDisk } from '../../electron/storage/disk';
import { COLOUR_RULES, expectAccessible, expectToFit } from './checks/inspect';
import { lastRevisionOf } from './checks/last-revision';
import { dealKnownKey, overhear } from './checks/overhear';
import { hurry } from './hurry';
import { withoutKeepAwakeVideo } from './keep-awake';
import { movableClock } from './movable-clock';
import { errorLogIn, scratchFolder } from './scratch';
import { Show } from './show';
import { Tabs } from './tabs';

export { expect };

readCataloguesIn(resolve('out'));

/** Plain HTTP on a LAN is not a secure context, and localhost would hide that. */
export const LAN_NAME = 'stage.make-haste.test';

const UNWANTED_FEATURES = [
  // Chromium builds its address bar's pop-ups for every window, which costs more than our pages do.
  ...['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup', 'WebUIOmniboxFullPopup', 'PreloadTopChromeWebUI'],
  // This list replaces Playwright's own, of which these keep Chromium on plain HTTP and off the network.
  ...['HttpsUpgrades', 'HttpsFirstBalancedModeAutoEnable', 'PaintHolding', 'DestroyProfileOnBrowserClose'],
  ...[
    'MediaRouter',
    'OptimizationHints',
    'NetworkTimeServiceQuerying',
    'AimEnabled',
    'PreconnectToSearch',
    'LensOverlay',
  ],
];

export const launchOptions = (switches = []) => ({
  executablePath: findBrowser(),
  args: [
    '--disable-background-networking',
    '--disable-component-update',
    '--no-proxy-server',
    `--disable-features=${UNWANTED_FEATURES}`,
    `--host-resolver-rules=MAP ${LAN_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
    ...switches,
  ],
});

const LAPTOP = { viewport: { width: 1280, height: 720 } };
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** Each test takes the ports of the one before, since a tab knows the scripts that it has compiled by their address. */
const lastPorts = { pages: 0, phones: 0 };

/** Browser mode, in this process so that its clock can be moved. */
class BrowserShow extends Show {
  clock = movableClock({ isLive: true });
  folder = scratchFolder();
  contexts = [];
  playsKeepAwakeVideo = false;

  constructor(tabs, locale) {
    super(async (milliseconds) => hurry(this.stage, milliseconds));
    this.tabs = tabs;
    this.locale = locale;
  }

  async start() {
    const pages = resolve('out/pages');
    this.backstage = await startUp({ clock: this.clock, disk: realDisk(this.folder), pages });
    this.stage = this.backstage.stage;
    const listen = (port) => serveBrowserMode(this.stage, pages, port);
    this.server = (await listenOrFallBack(lastPorts.pages, listen)).server;
    lastPorts.pages = this.server.port;
  }

  async lastRevision() {
    return lastRevisionOf(this.stage);
  }

  async stop() {
    this.server.close();
    await this.backstage.close();
  }

  /** With another `folder`, it is another computer. */
  async restart(folder = this.folder) {
    await Promise.all([this.operator.goto('about:blank'), this.audience.goto('about:blank')]);
    await this.stop();
    this.folder = folder;
    await this.start();
    await Promise.all([this.operator.goto(this.server.operatorUrl), this.audience.goto(this.server.audienceUrl)]);
  }

  async borrowTab(kind, options, prepare) {
    return this.watch(await this.tabs.borrow(kind, { ...options, locale: this.locale }, prepare));
  }

  /** In a browser that has never been used. */
  async newPage(options) {
    const context = await this.tabs.browser.newContext(options);
    this.contexts.push(context);
    return this.watch(await context.newPage());
  }

  /** Presses a Print button and returns the path of the PDF. It stands in for the browser's dialog, which a test cannot answer. */
  async printed(button, name) {
    await this.operator.evaluate(() => {
      window.isPrinting = false;
      window.print = () => Object.assign(window, { isPrinting: true });
    });
    await this.button(button).click();
    await expect.poll(() => this.operator.evaluate(() => window.isPrinting)).toBe(true);
    const path = join(process.env.SHOTS ?? this.folder, `${name}.pdf`);
    await this.operator.pdf({ path, preferCSSPageSize: true });
    return path;
  }

  /** Turns phones on, on loopback. */
  async enablePhones() {
    const { library, clock } = this.stage;
    if (lastPorts.phones && !accessIn(library))
      saveAccess(library, newAccess('127.0.0.1', lastPorts.phones, clock.wall()));
    await this.order({ type: 'enablePhones', address: '127.0.0.1' });
    lastPorts.phones = accessIn(library).port;
    return this.stage.status.door;
  }

  /** A phone-sized page at one of the door's addresses. All that it is sent is kept in `heard`. */
  async phoneAt(url, prepare = async () => {}) {
    const phone = await this.borrowTab(this.playsKeepAwakeVideo ? 'wakeful phone' : 'phone', PHONE, async (fresh) => {
      await dealKnownKey(fresh);
      if (!this.playsKeepAwakeVideo) await withoutKeepAwakeVideo(fresh);
    });
    overhear(phone);
    await prepare(phone);
    await phone.goto(url.replace('127.0.0.1', LAN_NAME));
    return phone;
  }

  /** A phone that has joined and taken this player's seat. A real tap costs more, and is for the tests that are about joining. */
  async seat(name, prepare) {
    const phone = await this.phoneAt((this.stage.status.door ?? (await this.enablePhones())).join.url, prepare);
    await phone.getByRole('button', { name, exact: true }).dispatchEvent('click');
    await phone.getByRole('button', { name: /^Yes/ }).dispatchEvent('click');
    await expect(phone.getByRole('button', { name: 'Not me' })).toBeVisible();
    return phone;
  }

  async open() {
    await this.start();
    this.audience = await this.borrowTab('audience', LAPTOP);
    this.operator = await this.borrowTab('operator', { ...LAPTOP, permissions: ['clipboard-read', 'clipboard-write'] });
    await Promise.all([this.audience.goto(this.server.audienceUrl), this.operator.goto(this.server.operatorUrl)]);
    await expect(this.goButton).toBeVisible();
    return this;
  }

  /** Checks both screens with axe, the audience's in either theme and at three sizes; and any phones that are named. */
  async inspect(name, phones = {}) {
    await this.shoot(name, { operator: this.operator, audience: this.audience, ...phones });
    await expectToFit(this.audience, name);
    await expectAccessible(this.operator, `${name}: the operator’s window`);
    for (const [theme, rules] of [['light', COLOUR_RULES], ['dark']]) {
      await this.order({ type: 'changeSettings', changes: { theme } });
      await expect(this.audience.locator('.room')).toHaveAttribute('data-theme', theme);
      await expectAccessible(this.audience, `${name}: the ${theme} audience screen`, rules);
    }
    for (const [whose, phone] of Object.entries(phones)) await expectAccessible(phone, `${name}: ${whose}’s phone`);
  }

  /** Gives a command as the operator, for what a test needs done but is not about. */
  async order(command) {
    const answer = await this.stage.command({ viewer: { role: 'operator' }, peek: null, send() {} }, command);
    assert.equal(answer.ruling?.kind ?? 'advice', 'advice', answer.ruling?.reason);
    return answer;
  }

  async close() {
    await Promise.all([this.tabs.takeBack(), ...this.contexts.map((context) => context.close())]);
    await this.stop();
  }
}

/** With no memory for tiles, Chromium lays pages out and runs their frames, but fills no pixels. */
const NO_PIXELS = '--force-gpu-mem-available-mb=0';

const LESS_COLLECTING =
  '--single-threaded-gc --no-incremental-marking --min-semi-space-size=32 --initial-old-space-size=512 --no-memory-reducer';

const THRIFT = [
  // No page lives long enough to repay V8 for optimising it, and other tests are waiting for the other cores.
  `--js-flags=--no-maglev --no-turbofan --no-flush-bytecode ${LESS_COLLECTING}`,
  // Nothing listens to the sound, so it may as well be made in few, large pieces.
  '--audio-buffer-size=8192',
];

export const test = base.extend({
  takesScreenshots: [Boolean(process.env.SHOTS), { scope: 'worker', option: true }],
  launchOptions: [
    ({ takesScreenshots }, use) => use(launchOptions(takesScreenshots ? THRIFT : [...THRIFT, NO_PIXELS])),
    { scope: 'worker' },
  ],
  tabs: [({ browser }, use) => use(new Tabs(browser)), { scope: 'worker' }],
  show: async ({ tabs, locale }, use) => {
    const show = await new BrowserShow(tabs, locale).open();
    await use(show);
    await show.close();
    expect(show.errors).toEqual([]);
    expect(errorLogIn(show.folder)).toBe('');
  },
});
