import type { PromptDeck } from '../stagecraft/decks';
import { LONGEST_NAME } from '../util/limits';
import { t } from '../words/words';
import type { Reading } from './reading';

/** It is named by the list's title, or else by its file or the header of its cards. */
export function deckFrom({ name, items, headers, choices }: Reading, fileName: string): PromptDeck {
  const header = choices.headerRow === null ? '' : headers[choices.columns.title ?? 0];
  const title = name?.text || fileName || header || t('Pasted deck');
  return { name: title.slice(0, LONGEST_NAME), cards: items.map((item) => item.title) };
}
