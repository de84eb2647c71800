import type { ReactNode } from 'react';
import { LANGUAGE_NAMES, LANGUAGES, type Language } from '../../shared/words/languages';
import { t } from '../../shared/words/words';
import { useLanguage } from '../link/language';
import { useLinkState } from '../link/link';
import { chooseLanguage, connectPhone } from './credentials';
import './language-choice.css';

/** The phone's own list opens from two letters in the corner, which need no reading. */
export function LanguageChoice(): ReactNode {
  const shown = useLanguage();
  const isTurnedAway = useLinkState().phase === 'turnedAway';
  function choose(language: Language): void {
    chooseLanguage(language);
    // The host learns it from the hello. To send a wrong code again would count as another guess.
    if (!isTurnedAway) connectPhone();
  }
  return (
    <div className="phone-language">
      <span aria-hidden="true">{shown.slice(0, 2).toUpperCase()}</span>
      <select aria-label={t('Language')} value={shown} onChange={({ target }) => choose(target.value as Language)}>
        {LANGUAGES.map((one) => (
          <option key={one} value={one} lang={one}>
            {LANGUAGE_NAMES[one]}
          </option>
        ))}
      </select>
    </div>
  );
}
