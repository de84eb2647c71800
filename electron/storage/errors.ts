import { messageOf } from '../../shared/util/text';
import { t } from '../../shared/words/words';

export const codeOf = (error: unknown): string => (error as NodeJS.ErrnoException).code ?? '';

/** Throws a failing disk's error again, and not a damaged zip's: the zip library's have no code, and zlib's begin with Z. */
export function unlessSystemError(error: unknown): undefined {
  if (codeOf(error).startsWith('E')) throw error;
}

/** One of our own, whose message is worded for whoever reads it. */
export const wordedError = (word: () => string): Error => Object.defineProperty(new Error(), 'message', { get: word });

/** Why a write failed, in a user's words. */
export function causeOf(error: unknown, place: 'dataFolder' | 'chosenFolder' = 'dataFolder'): string {
  const code = codeOf(error);
  if (code === 'ENOSPC' || code === 'EDQUOT') return t('the disk is full|follows “because” or a colon');
  if (code === 'EROFS') return t('the disk is read-only|follows “because” or a colon');
  if (code !== 'EACCES' && code !== 'EPERM') return messageOf(error);
  return place === 'dataFolder'
    ? t('the data folder cannot be written to|follows “because” or a colon')
    : t('that folder cannot be written to|follows “because” or a colon');
}

export const notSaved = (file: string, error: unknown): string =>
  t('{file} was not saved: {cause}.', { file, cause: causeOf(error, 'chosenFolder') });

/** Completes a sentence that starts with a file's name. Errors without a code are our own, and already do. */
export const whyNotOpened = (error: unknown): string =>
  'code' in (error as object)
    ? t('cannot be read ({cause}).|follows the name of a file or a document', { cause: messageOf(error) })
    : messageOf(error);

export const leftUnopened = (file: string, error: unknown): string =>
  t('{file} {problem} It has been left as it is.|the problem ends the first sentence, as in: is damaged.', {
    file,
    problem: whyNotOpened(error),
  });
