import MiniSearch from 'minisearch';
import { searchable } from '../archive/search';
import { t } from '../words/words';
import { sortBy } from './lists';

export interface Searched {
  title: string;
  /** What it is filed under. */
  heading: string;
  text: string;
}

/** These scripts put no spaces between words, so each letter is looked for. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/gu;
// Not translated: these are the words that a question to the Help, which is in English, is wrapped in.
const FILLERS = new Set('a an the i my we our do does can how what where is are to of for in at with and'.split(' '));

/** Without the plural's “s”, so that either form finds both. */
const wordsIn = (text: string): string[] =>
  (
    searchable(text)
      .replaceAll("'", '')
      .replace(UNSPACED, ' $& ')
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? []
  ).map((word) => word.replace(/(.{2}[^s])s$/, '$1'));

/** The words of a search that count: all of them, if it has only fillers. */
function keyWordsIn(text: string): string[] {
  const words = wordsIn(text);
  const articles = wordsIn(t('a an the|the small words that a search passes over: list as many as you need'));
  const telling = words.filter((word) => !FILLERS.has(word) && !articles.includes(word));
  return telling.length > 0 ? telling : words;
}

/** How many of a search's words begin a word of this text. */
export function wordsFound(search: string, text: string): number {
  const words = wordsIn(text);
  return keyWordsIn(search).filter((wanted) => words.some((word) => word.startsWith(wanted))).length;
}

/**
 * Finds the items that have every word, or a word that it begins. A title that is just what was typed comes first,
 * then those with most of the words in their title, and then the best matches. A blank search finds all, in order.
 */
export function searcherOf<Item>(items: readonly Item[], read: (item: Item) => Searched): (search: string) => Item[] {
  const entries = items.map((item, id) => ({ ...read(item), id, item }));
  const index = new MiniSearch({ fields: ['title', 'heading', 'text'], tokenize: wordsIn });
  index.addAll(entries);
  return (search) => {
    if (search.trim() === '') return [...items];
    const results = index.search(search, {
      tokenize: keyWordsIn,
      combineWith: 'AND',
      prefix: true,
      boost: { title: 4, heading: 2 },
    });
    const typed = wordsIn(search).join(' ');
    const found = results.flatMap(({ id }) => entries[id] ?? []);
    return sortBy(found, ({ title }) => [Number(wordsIn(title).join(' ') !== typed), -wordsFound(search, title)]).map(
      ({ item }) => item,
    );
  };
}
