import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { activities } from '../../shared/activities';
import { readPage } from '../../shared/manual/page';
import { pageSearcher } from '../../shared/manual/search';
import { helpFor, TOPICS } from '../../shared/manual/topics';

const inDocs = readdirSync('docs', { recursive: true }).map((name) => `docs/${name.replaceAll('\\', '/')}`);
const links = [];
const pages = ['README.md', ...inDocs.filter((path) => path.endsWith('.md'))].map((path) =>
  readPage(path, readFileSync(path, 'utf8'), (target) => void links.push({ path, target })),
);

function resolves(address) {
  const [path, anchor] = address.split('#');
  if (anchor === undefined) return existsSync(path);
  return pages.find((page) => page.path === path)?.sections.some((section) => section.anchor === anchor);
}

test('every link and picture in the README and docs resolves', () => {
  expect(links.length).toBeGreaterThan(50);
  expect(links.filter(({ target }) => !resolves(target))).toEqual([]);
  expect(['docs/none.md', 'docs/data.md#none'].filter(resolves)).toEqual([]);
});

test('the README links to every page, and every picture is used', () => {
  const isLinked = (file) =>
    links.some(({ path, target }) => target.split('#')[0] === file && (path === 'README.md' || !file.endsWith('.md')));
  expect(inDocs.filter((path) => statSync(path).isFile() && !isLinked(path))).toEqual([]);
});

test('the pictures, which ship with the app, are under 1 MB in all', () => {
  const sizes = inDocs.filter((path) => path.startsWith('docs/pictures/')).map((path) => statSync(path).size);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(1_000_000);
});

test('Help has a section for every topic, and for each activity’s set-up and play', () => {
  const places = activities.flatMap((activity) => [
    { at: 'setup', activity },
    { at: 'run', activity, notes: { review: null } },
  ]);
  const addresses = [...Object.values(TOPICS), ...places.map(helpFor)];
  expect(addresses.filter((address) => !resolves(`docs/${address}`))).toEqual([]);
});

test('a search wants every word in one section, puts headings first and quotes the best line', () => {
  const page = readPage(
    'guide/tea.md',
    '# Tea\n\nA café has a *kettle*.\n\n## Cups\n\nWarm them.\n\n| Cup | Use |\n| - | - |\n| Blue | By the kettle |\n\n## The kettle\n\nFill it.',
  );
  expect(pageSearcher([page])(' KETTLE ').map(({ address }) => address)).toEqual([
    'guide/tea.md#the-kettle',
    'guide/tea.md#tea',
    'guide/tea.md#cups',
  ]);
  expect(pageSearcher([page])('kettle blue')).toEqual([
    { address: 'guide/tea.md#cups', title: 'Tea: Cups', excerpt: 'Blue: By the kettle' },
  ]);
  expect(pageSearcher([page])('cafe')).toHaveLength(1);
  expect(pageSearcher([page])('cafe blue')).toEqual([]);
});

test.each([
  ['keep two apart', 'workshop.md#by-hand'],
  ['mark absent', '#register'],
  ['how do I export the register', '#register'],
  ['interpreter', 'teaching.md#companions'],
  ['draft a lesson', 'teaching.md#drafting-a-lesson'],
])('Help’s first answer to “%s” is %s', (words, address) => {
  const guide = pages.filter(({ path }) => /guide|importing|show-control/.test(path));
  expect(pageSearcher(guide)(words)[0].address).toContain(address);
});
