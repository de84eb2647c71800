import { expect, test } from 'vitest';
import { versionIn } from '../../shared/library/retelling';
import { USUAL_TEAMS, usualSpellings } from '../../shared/show/score';
import { LANGUAGES } from '../../shared/words/languages';
import { inLanguage, t } from '../../shared/words/words';

test('a usual team is known by its name in any language, as a message or from a ready plan', () => {
  for (const [place, { name }] of USUAL_TEAMS.entries()) {
    const spellings = LANGUAGES.flatMap((one) => [inLanguage(one, () => t(name)), versionIn(one, name)]);
    expect(new Set(usualSpellings({ name }, place))).toEqual(new Set(spellings));
  }
});
