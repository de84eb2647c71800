import { type Page, readPage } from '../../../shared/manual/page';
import { TOPICS } from '../../../shared/manual/topics';

const TEXTS = import.meta.glob<string>(['./guide/*.md', './importing.md', './show-control.md'], {
  base: '../../../docs',
  query: '?raw',
  import: 'default',
  eager: true,
});

const PICTURES = import.meta.glob<string>('./pictures/*', { base: '../../../docs', import: 'default', eager: true });

/** The activities' pages, which no topic names, follow the first. */
function placeOf({ path }: Page): number {
  const index = Object.values(TOPICS).indexOf(path);
  return index < 0 ? 0.5 : index;
}

/** The developers' pages are not in Help, so a link to one is only its words. */
const resolve = (address: string, attribute: string): string | undefined =>
  attribute === 'src' ? PICTURES[`./${address}`] : TEXTS[`./${address.split('#')[0]}`] && `#${address}`;

export const PAGES = Object.entries(TEXTS)
  .map(([path, markdown]) => readPage(path.slice('./'.length), markdown, resolve))
  .sort((one, other) => placeOf(one) - placeOf(other));

export const pageAt = (address: string): Page | undefined => PAGES.find(({ path }) => path === address.split('#')[0]);
