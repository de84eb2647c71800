import { expect, test } from 'vitest';
import { LANGUAGES, languageFor } from '../../shared/words/languages';
import { inLanguage, t } from '../../shared/words/words';

test.each(LANGUAGES)('in %s, what a user typed stays as it is in a message', (language) => {
  for (const name of ['\\u0041 \\x41 \\', '{name}', "'{' # $& |x", '<b>'])
    expect(inLanguage(language, () => t('Free seat: {name}', { name }))).toContain(name);
});

test('the first preferred language that there is wins, whatever its region', () => {
  expect([['it', 'fr-CA', 'de'], ['de_AT'], ['ES-419'], ['ja'], []].map(languageFor)).toEqual([
    'fr',
    'de',
    'es',
    'en',
    'en',
  ]);
});
