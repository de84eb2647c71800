import { LANGUAGES, type Language } from '../../shared/words/languages';
import { browsersLanguage, switchTo } from '../link/language';
import { connect } from '../link/link';
import { recall, remember } from './memory';

/** Where a seat's token is kept for the next dial. */
export const SEAT = 'make-haste-seat';
const LANGUAGE = 'make-haste-language';

export const phonesLanguage = (): Language => LANGUAGES.find((one) => one === recall(LANGUAGE)) ?? browsersLanguage();

/** A phone that is put back to its browser's language follows its browser again. */
export function chooseLanguage(chosen: Language): void {
  remember(LANGUAGE, chosen === browsersLanguage() ? '' : chosen);
  void switchTo(chosen);
}

export function connectPhone(): void {
  connect({ seat: () => recall(SEAT), language: phonesLanguage, isEager: true });
}

export function connectWithCode(code: string): void {
  history.replaceState(null, '', `#${new URLSearchParams({ code })}`);
  connectPhone();
}
