// Not translated: each language goes by its own name.
export const LANGUAGE_NAMES = { en: 'English', fr: 'Français', es: 'Español', de: 'Deutsch' };

export const LANGUAGES = Object.keys(LANGUAGE_NAMES) as (keyof typeof LANGUAGE_NAMES)[];

/** English, accented and stretched, to show what would not fit or is not translated. Only a browser's setting asks for it. */
export const STRETCHED = 'en-XA';

export type Language = keyof typeof LANGUAGE_NAMES | typeof STRETCHED;

/** The first that we have among those that a system or a browser prefers, such as `fr-CA`. */
export function languageFor(preferred: readonly string[]): Language {
  if (preferred[0] === STRETCHED) return STRETCHED;
  const stems = preferred.map((tag) => tag.toLowerCase().split(/[-_]/)[0]);
  return stems.flatMap((stem) => LANGUAGES.filter((one) => one === stem))[0] ?? 'en';
}
