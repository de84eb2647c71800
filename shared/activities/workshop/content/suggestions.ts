import { retold } from '../../../library/retelling';
import { promptDeckShelf } from '../../../stagecraft/decks';
import { READY_DECKS } from '../../../stagecraft/ready-decks';
import { type Message, msg } from '../../../words/words';

export const SUGGESTION_KINDS = ['place', 'relationship', 'object', 'emotion', 'line'] as const;
export type SuggestionKind = (typeof SUGGESTION_KINDS)[number];

export const SUGGESTION_LEADS: Record<SuggestionKind, Message> = {
  place: msg('A place'),
  relationship: msg('A relationship'),
  object: msg('An object'),
  emotion: msg('An emotion'),
  line: msg('An opening line'),
};

const DECK_IDS: Record<SuggestionKind, string> = {
  place: 'places',
  relationship: 'relationships',
  object: 'objects',
  emotion: 'emotions',
  line: 'lines',
};

export function unusedSuggestions(kind: SuggestionKind, used: readonly string[]): string[] {
  const cards = READY_DECKS.find(({ id }) => id === DECK_IDS[kind])?.cards ?? [];
  return cards.filter((text) => !used.includes(text));
}

/** A run keeps each card in English, by which it knows those that have been used. */
export const retoldSuggestion = (kind: SuggestionKind, text: string): string =>
  retold(text, promptDeckShelf, DECK_IDS[kind]);
