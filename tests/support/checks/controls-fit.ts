import { expect } from '@playwright/test';

/** Runs in the page. Names the controls and text, in the top dialog or else the page, that are cut off or collide. */
async function controlFaults() {
  await document.fonts.ready;
  await new Promise(requestAnimationFrame);
  const CONTROLS = 'button, input, select, textarea, summary, a';
  const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.querySelector('.frame, .phone');
  const isShown = (element) =>
    element.checkVisibility({ checkOpacity: true, checkVisibilityCSS: true }) &&
    !element.closest('.unseen, .room, .notice, textarea *, option');

  const parts = [...scope.querySelectorAll(CONTROLS)].filter(isShown).map((element) => ({
    element,
    words: element.ariaLabel ?? element.textContent,
    ...element.getBoundingClientRect().toJSON(),
  }));
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    if (!node.data.trim() || !isShown(node.parentElement)) continue;
    const range = document.createRange();
    range.selectNodeContents(node);
    for (const { left, right, top, bottom, height } of range.getClientRects()) {
      // A line's box is taller than its letters.
      const letters = { left, right, top: top + height * 0.27, bottom: bottom - height * 0.27 };
      parts.push({ element: node.parentElement, node, words: node.data, ...letters });
    }
  }

  const faults = new Set();
  const named = ({ words, element }) =>
    `“${words.trim().slice(0, 30)}” (${element.closest('[class]').className.trim()})`;
  for (const part of parts) {
    for (let box = part.node ? part.element : part.element.parentElement; box; box = box.parentElement) {
      const { overflowX, overflowY, textOverflow, webkitLineClamp } = getComputedStyle(box);
      if (overflowX === 'visible' && !box.matches('button, .header, .transport, .tile, .panel')) continue;
      const { left, right, top, bottom } = box.getBoundingClientRect();
      // Text may end in an ellipsis where it is meant to, but GO must say all that it will do.
      const isShortened = (textOverflow === 'ellipsis' || webkitLineClamp !== 'none') && !box.closest('.transport-go');
      const isTooWide = part.left < left - 1 || part.right > right + 1;
      const isTooTall = (part.top < top - 1 || part.bottom > bottom + 1) && !['auto', 'scroll'].includes(overflowY);
      if ((isTooWide || isTooTall) && !isShortened) faults.add(`${named(part)} leaves its box`);
      if (overflowX === 'visible') continue;
      Object.assign(part, {
        left: Math.max(part.left, left),
        right: Math.min(part.right, right),
        top: Math.max(part.top, top),
        bottom: Math.min(part.bottom, bottom),
      });
      if (box === scope || part.bottom <= part.top || part.right <= part.left) break;
    }
  }

  const holds = (control, other) =>
    !control.node && (control.element.closest('.chip') ?? control.element).contains(other.element);
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2 &&
    !(a.node && a.node === b.node) &&
    !holds(a, b) &&
    !holds(b, a);
  for (const [index, part] of parts.entries()) {
    const under = parts.slice(index + 1).find((other) => overlap(part, other));
    if (under) faults.add(`${named(part)} overlaps ${named(under)}`);
  }
  return [...faults];
}

export async function expectControlsToFit(page, name) {
  expect.soft(await page.evaluate(controlFaults), `${name} has no control cut off or covered`).toEqual([]);
}
