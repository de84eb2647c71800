import { sortBy } from '../util/lists';
import { searcherOf, wordsFound } from '../util/search';
import type { Page } from './page';

export interface Finding {
  address: string;
  title: string;
  /** The paragraph, item or row that has most of the words. */
  excerpt: string;
}

export function pageSearcher(pages: readonly Page[]): (words: string) => Finding[] {
  const sections = pages.flatMap((page) => page.sections.map((section) => ({ page, ...section })));
  const search = searcherOf(sections, ({ page, heading, lines }) => ({
    title: heading,
    heading: page.title,
    text: lines.join('\n'),
  }));
  return (words) =>
    search(words).map(({ page, anchor, heading, lines }) => ({
      address: `${page.path}#${anchor}`,
      title: heading === page.title ? heading : `${page.title}: ${heading}`,
      excerpt: sortBy(lines, (line) => [-wordsFound(words, line)])[0] ?? '',
    }));
}
