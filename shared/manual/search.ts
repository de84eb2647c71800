import { hasWords, searchable } from '../archive/search';
import type { Page } from './page';

export interface Finding {
  address: string;
  title: string;
  /** The paragraph, item or row that has most of the words. */
  excerpt: string;
}

/** The sections that have every word: first those with most in their heading, then those with most on one line. */
export function searchPages(pages: readonly Page[], words: string): Finding[] {
  const isMatch = hasWords(words);
  const each = words.trim().split(/\s+/).map(hasWords);
  const countIn = (text: string): number => each.filter((has) => has(searchable(text))).length;
  return pages
    .flatMap((page) => page.sections.map((section) => ({ page, ...section })))
    .filter(({ page, heading, lines }) => isMatch(searchable([page.title, heading, ...lines].join('\n'))))
    .map(({ page, anchor, heading, lines }) => {
      const [excerpt = ''] = [...lines].sort((one, other) => countIn(other) - countIn(one));
      const title = heading === page.title ? heading : `${page.title}: ${heading}`;
      const rank = 2 * countIn(heading) + countIn(page.title) + countIn(excerpt);
      return { rank, finding: { address: `${page.path}#${anchor}`, title, excerpt } };
    })
    .sort((one, other) => other.rank - one.rank)
    .map(({ finding }) => finding);
}
