import type { ComponentType, ReactNode } from 'react';
import type { Genre } from '../../../../shared/activities/cardenio/content/genre';
import { LONGEST_NAME } from '../../../../shared/util/limits';
import { t } from '../../../../shared/words/words';
import { Action } from '../../../operator/kit/action';
import { TextField } from '../../../operator/kit/fields/fields';
import { MaterialTools, savingHint } from '../../../operator/library/material-picker';
import type { Material } from '../../../operator/library/use-material';
import { CastEditor, DeckEditor } from './material-editors';
import type { EditorProps } from './material-list';
import { PhrasesEditor } from './phrases-editor';

const EDITORS = { cast: CastEditor, deck: DeckEditor, phrases: PhrasesEditor };

type Part = Genre[keyof Genre];

export default function MaterialDialog({ material, onDone }: { material: Material<Part>; onDone(): void }): ReactNode {
  const { shelf, data } = material;
  const Editor = EDITORS[shelf.kind as keyof Genre] as ComponentType<EditorProps<Part>>;
  const edit = (changes: Partial<Part>): void =>
    void material.edit(
      t('{part, select, cast {Change the cast} deck {Change the scene deck} other {Change the set of phrases}}', {
        part: shelf.kind,
      }),
      changes,
    );
  return (
    <>
      <div className="material-head">
        <TextField
          label={t(
            '{part, select, cast {Name of this cast} deck {Name of this scene deck} other {Name of this set of phrases}}',
            { part: shelf.kind },
          )}
          maxLength={LONGEST_NAME}
          value={data.name}
          onChange={(name) => edit({ name })}
        />
        <MaterialTools material={material} />
        <Action label={t('Done')} look="primary" onPress={onDone} />
      </div>
      <p className="hint">{savingHint(material)}</p>
      <Editor value={data} onChange={edit} />
    </>
  );
}
