import { dequal } from 'dequal';

/** What a tab keeps when it is sent to another address. One on which a test has called any of these is not lent again. */
const lastingCalls = (page) => [
  [page, ['addInitScript', 'exposeBinding', 'exposeFunction', 'route', 'routeWebSocket']],
  [page.context(), ['addInitScript', 'grantPermissions', 'route', 'routeWebSocket', 'setOffline']],
  [page.clock, ['install', 'setFixedTime', 'setSystemTime']],
  [page.keyboard, ['down']],
  [page.mouse, ['down']],
];

/**
 * Tabs that one test after another borrows, each in a context of its own.
 * A page costs much less to load in a tab that has compiled its scripts before.
 */
export class Tabs {
  free = [];
  lent = [];

  constructor(browser) {
    this.browser = browser;
  }

  /** A blank tab with nothing stored. `prepare` is called for a new one, and must be the same for all of a `kind`. */
  async borrow(kind, options, prepare = async () => {}) {
    const key = JSON.stringify([kind, options]);
    const place = this.free.findIndex((one) => one.key === key);
    const tab = place < 0 ? await this.open(key, options, prepare) : this.free.splice(place, 1)[0];
    tab.origins = new Set();
    tab.page.on('framenavigated', (frame) => tab.origins.add(new URL(frame.url()).origin));
    this.lent.push(tab);
    return tab.page;
  }

  async open(key, options, prepare) {
    const context = await this.browser.newContext(options);
    const tab = { key, viewport: options.viewport, page: await context.newPage(), isChanged: false };
    await prepare(tab.page);
    for (const [owner, names] of lastingCalls(tab.page))
      for (const name of names) {
        const call = owner[name].bind(owner);
        owner[name] = (...values) => {
          tab.isChanged = true;
          return call(...values);
        };
      }
    return tab;
  }

  async takeBack() {
    await Promise.all(this.lent.splice(0).map((tab) => this.wipe(tab)));
  }

  async wipe(tab) {
    const { page } = tab;
    const context = page.context();
    if (tab.isChanged || page.isClosed() || context.pages().length > 1) return context.close();
    await page.goto('about:blank');
    await page.mouse.move(-1, -1);
    await page.emulateMedia({ media: null, reducedMotion: 'no-preference' });
    if (!dequal(page.viewportSize(), tab.viewport)) await page.setViewportSize(tab.viewport);
    tab.session ??= await context.newCDPSession(page);
    for (const origin of tab.origins)
      await tab.session.send('Storage.clearDataForOrigin', { origin, storageTypes: 'local_storage' });
    page.removeAllListeners();
    this.free.push(tab);
  }
}
