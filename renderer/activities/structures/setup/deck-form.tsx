import { dequal } from 'dequal';
import type { ReactNode } from 'react';
import { readCards } from '../../../../shared/activities/structures/editing/cards';
import type { Shelved } from '../../../../shared/library/shelf';
import type { PromptDeck } from '../../../../shared/stagecraft/decks';
import { LONGEST_NAME } from '../../../../shared/util/limits';
import { t } from '../../../../shared/words/words';
import { createSignal, useSignal } from '../../../link/signal';
import { savingHint } from '../../../operator/library/material-picker';
import type { Material } from '../../../operator/library/use-material';
import { WordsField } from './parts';
import './editor.css';

/** Each deck's list as it was typed, with its blank lines and whatever did not fit. */
const typedLists = createSignal<Record<string, string>>({});

export const blankDeck = (name: string): PromptDeck => ({ name: name.trim() || t('New deck'), cards: [] });
export const sizeOf = ({ data }: Shelved<PromptDeck>): string => String(data.cards.length);

export function DeckForm({ deck }: { deck: Material<PromptDeck> }): ReactNode {
  const { name, cards } = deck.data;
  const typed = useSignal(typedLists)[deck.id];
  const text = typed !== undefined && dequal(readCards(typed).cards, cards) ? typed : cards.join('\n');
  const change = (changes: Partial<PromptDeck>): string => deck.edit(t('Change the deck'), changes);

  function type(list: string): void {
    const id = change({ cards: readCards(list).cards });
    typedLists.set({ ...typedLists.get(), [id]: list });
  }

  return (
    <>
      <WordsField
        label={t('Name of the deck')}
        maxLength={LONGEST_NAME}
        value={name}
        onChange={(typedName) => change({ name: typedName })}
      />
      <WordsField
        label={t('Cards, a line to each')}
        placeholder={t('Type or paste them here')}
        hint={`${t('{count, plural, one {# card} other {# cards}}.', { count: cards.length })} ${savingHint(deck)}`}
        rows={11}
        takesFocus={!deck.id}
        value={text}
        onChange={type}
      />
      <p className="problem" role="status">
        {readCards(text).problem}
      </p>
    </>
  );
}
