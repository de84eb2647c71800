import { type Language, languageFor } from '../../shared/words/languages';
import { type Catalogue, readCataloguesFrom, setLanguage } from '../../shared/words/words';

const fetched = new Map<Language, Catalogue | undefined>([['en', undefined]]);
readCataloguesFrom((language) => fetched.get(language));

export const browsersLanguage = (): Language => languageFor(navigator.languages);

export const hasFetched = (language: Language): boolean => fetched.has(language);

/** A page whose catalogue does not arrive goes on in English. */
export async function fetchCatalogue(language: Language): Promise<void> {
  const address = document.querySelector<HTMLMetaElement>(`meta[name="words-${language}"]`)?.content ?? '';
  const module = await import(/* @vite-ignore */ address).catch(() => undefined);
  fetched.set(language, module?.default);
}

/** For all that is drawn from now on, and for screen readers and hyphenation. */
export function speak(language: Language): void {
  setLanguage(language);
  if (document.documentElement.lang !== language) document.documentElement.lang = language;
}
