import { type Language, languageFor } from '../../shared/words/languages';
import { type Catalogue, inLanguage, readCataloguesFrom, setLanguage } from '../../shared/words/words';
import { createSignal, useSignal } from './signal';

const fetched = new Map<Language, Catalogue | undefined>([['en', undefined]]);
readCataloguesFrom((language, part) => fetched.get(language)?.[part]);

export const browsersLanguage = (): Language => languageFor(navigator.languages);

export const hasFetched = (language: Language): boolean => fetched.has(language);

/** A page whose catalogue does not arrive goes on in English. */
export async function fetchCatalogue(language: Language): Promise<void> {
  const address = document.querySelector<HTMLMetaElement>(`meta[name="words-${language}"]`)?.content ?? '';
  const catalogue = fetch(address).then((answer) => answer.json());
  fetched.set(language, await catalogue.catch(() => undefined));
}

const shown = createSignal<Language>('en');
let wanted: Language = 'en';

/** For what must be drawn again when the language changes, though no view has come. */
export const useLanguage = (): Language => useSignal(shown);

/** For all that is drawn from now on, and for screen readers and hyphenation. */
export function showIn(language: Language): void {
  wanted = language;
  setLanguage(language);
  if (shown.get() === language) return;
  document.documentElement.lang = language;
  shown.set(language);
}

/** Without waiting for a view. A later choice wins, whichever catalogue arrives first. */
export async function switchTo(language: Language): Promise<void> {
  wanted = language;
  if (!hasFetched(language)) await fetchCatalogue(language);
  if (wanted === language) showIn(language);
}

/** For words that this page sends to readers of another language. */
export async function wordedIn(language: Language, words: () => string): Promise<string> {
  if (!hasFetched(language)) await fetchCatalogue(language);
  return inLanguage(language, words);
}
