import { hash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { TEST_BUILD } from '../../../build/test-build';

const require = createRequire(import.meta.url);
const AXE = readFileSync(require.resolve('axe-core/axe.min.js'), 'utf8');
const WCAG = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
const PROJECTORS = [
  { width: 1024, height: 768 },
  { width: 1920, height: 1080 },
  { width: 3840, height: 2160 },
];

/** Runs in the page. A colour or a place is judged where it comes to rest. */
function finishAnimations() {
  for (const animation of document.getAnimations()) {
    if (Number.isFinite(animation.effect.getComputedTiming().endTime)) animation.finish();
  }
}

/** Runs in the page. Two pages are the same screen when they are made of the same kinds of element, whatever they say. */
function kindsOfElement() {
  const isState = (name) => /^(class|role|type|data-.*|aria-(current|pressed|selected|checked|hidden))$/.test(name);
  const kindOf = (element) => [
    element.parentElement.className,
    element.tagName,
    ...[...element.attributes].map(({ name, value }) => (isState(name) ? `${name}=${value}` : `${name}=${!value}`)),
    !element.textContent.trim(),
    element.scrollHeight > element.clientHeight,
  ];
  const kinds = new Set([...document.body.querySelectorAll('*')].map((element) => kindOf(element).join(' ')));
  return [innerWidth, innerHeight, ...[...kinds].sort()].join('\n');
}

/** The rules whose result a change of theme can alter. */
export const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

export async function expectAccessible(page, name, rules = WCAG) {
  // A file, so that every worker knows of it. The folder is emptied before each run.
  const checked = join(TEST_BUILD, `screen-${hash('sha1', rules + (await page.evaluate(kindsOfElement)))}`);
  if (existsSync(checked)) return;
  writeFileSync(checked, '');
  // Loading axe and describing what passed both cost more than its checks do.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
  await page.evaluate(finishAnimations);
  const violations = await page.evaluate(
    async (runOnly) => (await window.axe.run({ runOnly, resultTypes: ['violations'] })).violations,
    rules,
  );
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`),
  );
  expect.soft(found, `${name} meets WCAG 2.2 AA`).toEqual([]);
}

/** Runs in the page. Names each piece of text that leaves the screen or its box, or that lies on another. */
async function layoutFaults({ width, height }) {
  await document.fonts.ready;
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  if (innerWidth !== width || innerHeight !== height) throw new Error(`The page is ${innerWidth}×${innerHeight}.`);
  const room = document.querySelector('.room');
  const walker = document.createTreeWalker(room, NodeFilter.SHOW_TEXT);
  const lines = [];
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const element = node.parentElement;
    if (
      !node.data.trim() ||
      element.closest('.unseen') ||
      !element.checkVisibility({ checkOpacity: true, checkVisibilityCSS: true })
    )
      continue;
    const range = document.createRange();
    range.selectNodeContents(node);
    for (const { left, right, top, bottom, height } of range.getClientRects()) {
      // A line's box is taller than its letters.
      lines.push({ node, left: left + 2, right: right - 2, top: top + height * 0.27, bottom: bottom - height * 0.27 });
    }
  }
  const isInside = (line, box) =>
    line.left >= box.left && line.right <= box.right && line.top >= box.top && line.bottom <= box.bottom;
  const overlap = (a, b) =>
    a.node !== b.node && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const words = ({ node }) => `“${node.data.slice(0, 30)}”`;
  return lines.flatMap((line, index) => {
    const boxes = [room, line.node.parentElement.closest('.fit') ?? room];
    const isClipped = boxes.some((box) => !isInside(line, box.getBoundingClientRect()));
    const under = lines.slice(index + 1).find((other) => overlap(line, other));
    return [
      ...(isClipped ? [`${words(line)} is clipped`] : []),
      ...(under ? [`${words(line)} overlaps ${words(under)}`] : []),
    ];
  });
}

const sessions = new WeakMap();

/** Lays the page out for a screen of this size. `setViewportSize` would also make, and paint, a window as large. */
async function layOutAt(page, { width, height }) {
  if (!sessions.has(page)) sessions.set(page, await page.context().newCDPSession(page));
  const screen = { width, height, screenWidth: width, screenHeight: height, deviceScaleFactor: 1, mobile: false };
  await sessions.get(page).send('Emulation.setDeviceMetricsOverride', { ...screen, dontSetVisibleSize: true });
}

export async function expectToFit(audience, name) {
  // A theme changes only colours, so one size at a time is enough. Not painting keeps 4K quick.
  await audience.evaluate(() => Object.assign(document.body.style, { clipPath: 'inset(100%)' }).length);
  for (const size of PROJECTORS) {
    await layOutAt(audience, size);
    await audience.evaluate(finishAnimations);
    expect
      .soft(await audience.evaluate(layoutFaults, size), `${name} fits at ${size.width}×${size.height}`)
      .toEqual([]);
  }
  await layOutAt(audience, audience.viewportSize());
  await audience.evaluate(() => Object.assign(document.body.style, { clipPath: '' }).length);
}

const SMALL_PHONES = [
  { width: 720, height: 330 },
  { width: 320, height: 480 },
];

/** Runs in the page. Names text too small to read, and buttons that are out of sight and in no scrolling list. */
async function phoneFaults() {
  await document.fonts.ready;
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  const shown = (selector) => [...document.querySelectorAll(selector)].filter((one) => one.checkVisibility());
  const isTiny = (line) => line.textContent && Number.parseFloat(getComputedStyle(line).fontSize) < 11;
  const isCutOff = (button) => {
    const { left, right, top, bottom } = button.getBoundingClientRect();
    const box = (button.closest('.screen-actions') ?? document.querySelector('.phone')).getBoundingClientRect();
    return left < 0 || right > innerWidth || top < box.top - 1 || bottom > Math.min(box.bottom, innerHeight) + 1;
  };
  return [...shown('.line').filter(isTiny), ...shown('button:not(.menu-list *)').filter(isCutOff)].map(
    ({ textContent }) => textContent,
  );
}

/** Sideways, and on the smallest phone. */
export async function expectToFitPhone(phone, name) {
  const usual = phone.viewportSize();
  for (const size of SMALL_PHONES) {
    await phone.setViewportSize(size);
    expect.soft(await phone.evaluate(phoneFaults), `${name} fits at ${size.width}×${size.height}`).toEqual([]);
    if (process.env.SHOTS) await phone.screenshot({ path: `${process.env.SHOTS}/${name}-${size.width}.png` });
  }
  await phone.setViewportSize(usual);
}
