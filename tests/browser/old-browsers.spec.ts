import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from '../support/browser';

const read = (path) => readFileSync(`out/pages/${path}`, 'utf8');

/** The scripts or styles that the pages for the room load at once. The console may ask for more. */
const loadedAtOnce = (extension) =>
  readdirSync('out/pages')
    .filter((page) => page.endsWith('.html') && page !== 'operator.html')
    .flatMap((page) => read(page).match(new RegExp(`assets/[\\w.-]+\\.${extension}\\b`, 'g')))
    .map(read)
    .join('\n');

test('the built pages use nothing that the oldest browsers lack and the build cannot replace', () => {
  const css = loadedAtOnce('css');
  expect(
    css.match(
      /.{0,60}(@container(?! ?\([^)]*(orientation|aspect-ratio))|@scope|subgrid|light-dark\(|\(from |\dr?lh\b|[{};]&).{0,40}/g,
    ),
  ).toBeNull();
  expect(css.match(/@supports not \(width:1cqw\)\{@media/g)?.length).toBe(css.match(/@container/g)?.length);
  // Write a mix as `color-mix(in srgb, A 40%, B)`, which is the form that build/old-browsers.ts replaces.
  const withoutTests = css.replaceAll(/@supports not \(color:color-mix\(.*?\)\)/g, '');
  expect(
    withoutTests.match(/color-mix\((?!in \w+, ?(var\([\w-]+\)|[#\w]+) [\d.]+%, ?(var\([\w-]+\)|[#\w]+)\)).{60}/g),
  ).toBeNull();
  expect(loadedAtOnce('js').match(/.{0,40}\(\?<[=!].{0,40}/g)).toBeNull();
});

/** A tablet whose browser has never heard of these words. */
async function tabletWithout(show, words) {
  const page = await show.newPage({ viewport: { width: 1024, height: 768 } });
  await page.route('**/*.css', (route) => {
    const css = read(new URL(route.request().url()).pathname);
    return route.fulfill({ contentType: 'text/css', body: css.replace(words, 'unknown') });
  });
  await page.goto(show.server.audienceUrl);
  return page;
}

test('Safari 15 gets the same slide, and an older browser is told what it needs', async ({ show }) => {
  await show.setUp('Quoth the Raven');
  await show.go();
  await show.go();
  const old = await tabletWithout(show, /(?<=\d)cq[wh]|color-mix|container-type/g);
  await show.audience.setViewportSize(old.viewportSize());
  const looksOf = (page) =>
    page.locator('.slide, .slide *').evaluateAll((elements) =>
      elements.map((element) => {
        const { fontSize, borderTopStyle } = getComputedStyle(element);
        return [element.tagName, element.matches('.slide') && fontSize, borderTopStyle];
      }),
    );
  await expect(old.locator('.slide')).toHaveCSS('font-size', '10.24px');
  await expect(async () => expect(await looksOf(old)).toEqual(await looksOf(show.audience))).toPass({
    timeout: 15_000,
  });
  await expect(old.getByText('too old')).toBeHidden();

  const older = await tabletWithout(show, /accent-color/g);
  await expect(older.getByText(/too old.*Safari 15\.4/)).toBeInViewport();
  await show.shoot('old-browsers', { old, older, new: show.audience });
});
