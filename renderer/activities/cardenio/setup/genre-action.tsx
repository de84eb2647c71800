import type { ReactNode } from 'react';
import { LONGEST_NAME } from '../../../../shared/util/limits';
import { t } from '../../../../shared/words/words';
import { Action, DialogAction } from '../../../operator/kit/action';
import { Form } from '../../../operator/kit/dialog';
import { useDraft } from '../../../operator/kit/draft';
import { notify } from '../../../operator/kit/feedback';
import { TextField } from '../../../operator/kit/fields/fields';
import { BinAction } from '../../../operator/library/bin';
import { MaterialTools } from '../../../operator/library/material-picker';
import type { GenreMaterial } from './use-genre';

type Props = GenreMaterial & { onDone(): void };

const nameField = (): { label: string; maxLength: number } => ({
  label: t('Name of this genre'),
  maxLength: LONGEST_NAME,
});

function NewGenre({ genre, cast, deck, phrases, onDone }: Props): ReactNode {
  const [name, setName] = useDraft('genre', '');
  async function save(): Promise<boolean> {
    if (name.trim()) genre.create({ name: name.trim(), castId: cast.id, deckId: deck.id, phrasesId: phrases.id });
    else notify(t('Type a name first.'));
    return name.trim() !== '';
  }
  const putBack = (
    <BinAction label={t('Put one back')} shelf={genre.shelf} onPutBack={(id) => [genre.choose(id), onDone()]} />
  );
  return (
    <Form submit={t('Save the genre')} onSubmit={save} onDone={onDone} extra={putBack}>
      <TextField
        {...nameField()}
        hint={t('This cast, deck and phrases are then chosen, and shared, as one.')}
        value={name}
        onChange={setName}
      />
    </Form>
  );
}

function SavedGenre({ genre, onDone }: Props): ReactNode {
  return (
    <div className="material-head">
      <TextField
        {...nameField()}
        value={genre.data.name}
        onChange={(name) => genre.edit(t('Rename the genre'), { name })}
      />
      <MaterialTools material={genre} onUsed={(tool) => tool === 'delete' && onDone()} />
      <Action label={t('Done')} look="primary" onPress={onDone} />
    </div>
  );
}

export function GenreAction(material: GenreMaterial): ReactNode {
  const [label, Dialog] = material.isMix
    ? [t('Save as a genre'), NewGenre]
    : [t('Rename or share the genre'), SavedGenre];
  return (
    <DialogAction label={label} look="quiet" isWide={!material.isMix}>
      {(close) => <Dialog {...material} onDone={close} />}
    </DialogAction>
  );
}
