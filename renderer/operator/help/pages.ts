import { type Page, readPage } from '../../../shared/manual/page';
import { TOPICS } from '../../../shared/manual/topics';

import type { Language } from '../../../shared/words/languages';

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

const ALL = Object.entries(TEXTS)
  .map(([path, markdown]) => readPage(path.slice('./'.length), markdown, resolve))
  .sort((one, other) => placeOf(one) - placeOf(other));

/** The manual is in English, but for a quick start in each language, such as `quick-start.fr.md`. */
export const languageOf = (address: string): string => /\.(\w\w)\.md(#|$)/.exec(address)?.[1] ?? 'en';

export const quickStartIn = (wanted: Language): Page | undefined =>
  ALL.find(({ path }) => path === `guide/quick-start.${wanted}.md`);

export const pagesFor = (reader: Language): Page[] => [
  ...new Set([quickStartIn(reader) ?? [], ALL.filter(({ path }) => languageOf(path) === 'en')].flat()),
];

export const pageAt = (address: string): Page | undefined => ALL.find(({ path }) => path === address.split('#')[0]);
