import { type ReactNode, useState } from 'react';
import { deckFrom } from '../../../../shared/importing/deck';
import { promptDeckShelf } from '../../../../shared/stagecraft/decks';
import { t } from '../../../../shared/words/words';
import { ImportDialog } from '../../../operator/importing/lazy-import-dialog';
import { Action } from '../../../operator/kit/action';
import { useShelf } from '../../../operator/kit/library';
import { MaterialPicker, MaterialTools } from '../../../operator/library/material-picker';
import { useMaterial } from '../../../operator/library/use-material';
import { blankDeck, DeckForm, sizeOf } from './deck-form';

const KINDS = ['deck'] as const;

export default function DeckShelf(): ReactNode {
  const [firstOwn] = useShelf(promptDeckShelf);
  /** Empty for a new one. */
  const [chosenId, setChosenId] = useState(firstOwn?.id);
  const [isImporting, setIsImporting] = useState(false);
  const deck = useMaterial(promptDeckShelf, chosenId, setChosenId, {
    blank: chosenId === '' ? blankDeck('') : undefined,
  });
  return (
    <div className="deck-shelf">
      <div className="stack">
        <MaterialPicker material={deck} label={t('Deck')} detailOf={sizeOf} />
        <Action label={t('New deck')} onPress={() => setChosenId('')} />
        <Action label={t('Import a deck')} onPress={() => setIsImporting(true)} />
        <MaterialTools material={deck} />
        {isImporting && (
          <ImportDialog
            title={t('Import a deck')}
            kinds={KINDS}
            onImport={(reading, name) => Boolean(deck.create(deckFrom(reading, name), t('Import a deck')))}
            onClose={() => setIsImporting(false)}
          />
        )}
      </div>
      <div className="stack">
        <DeckForm deck={deck} />
      </div>
    </div>
  );
}
