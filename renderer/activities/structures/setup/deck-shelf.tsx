import { type ReactNode, useState } from 'react';
import { promptDeckShelf } from '../../../../shared/stagecraft/decks';
import { Action } from '../../../operator/kit/action';
import { useShelf } from '../../../operator/kit/library';
import { MaterialPicker, MaterialTools } from '../../../operator/library/material-picker';
import { useMaterial } from '../../../operator/library/use-material';
import { blankDeck, DeckForm, sizeOf } from './deck-form';

export default function DeckShelf(): ReactNode {
  const [firstOwn] = useShelf(promptDeckShelf);
  /** Empty for a new one. */
  const [chosenId, setChosenId] = useState(firstOwn?.id);
  const deck = useMaterial(promptDeckShelf, chosenId, setChosenId, {
    blank: chosenId === '' ? blankDeck('') : undefined,
  });
  return (
    <div className="deck-shelf">
      <div className="stack">
        <MaterialPicker material={deck} label="Deck" detailOf={sizeOf} />
        <Action label="New deck" onPress={() => setChosenId('')} />
        <MaterialTools material={deck} />
      </div>
      <div className="stack">
        <DeckForm deck={deck} />
      </div>
    </div>
  );
}
