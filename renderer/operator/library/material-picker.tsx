import type { ReactNode } from 'react';
import { type Shelved, shownName } from '../../../shared/library/shelf';
import { type Message, msg, t } from '../../../shared/words/words';
import { ShareAction } from '../archive/share-action';
import { Action } from '../kit/action';
import { type Option, SelectField } from '../kit/fields/fields';
import { BinAction } from './bin';
import type { Material } from './use-material';

export const ORIGINS: Record<Shelved['origin'], Message> = {
  own: msg('Ours|material'),
  ready: msg('Ready|material that comes with the app'),
  deleted: msg('Deleted|material'),
};

interface PickerProps<Data> {
  material: Material<Data>;
  label: string;
  hidesLabel?: boolean;
  /** Shown in brackets after the name. */
  detailOf?(one: Shelved<Data>): string;
  /** The way to have none of them. */
  none?: { label: string; isChosen: boolean; onChoose(): void };
  onChoose?(id: string): void;
}

/** No id has a space. */
// Not translated: no id has a space.
const NONE = 'none at all';

export function MaterialPicker<Data>({ material, detailOf, none, onChoose, ...frame }: PickerProps<Data>): ReactNode {
  const options = material.all.map((one): Option<string> => {
    const name = t('{origin}: {name}', { origin: t(ORIGINS[one.origin]), name: shownName(material.shelf, one.data) });
    return { value: one.id, label: detailOf ? `${name} (${detailOf(one)})` : name };
  });
  return (
    <SelectField
      {...frame}
      value={none?.isChosen ? NONE : material.id}
      options={none ? [...options, { value: NONE, label: none.label }] : options}
      onChange={(id) => (id === NONE ? none?.onChoose() : (onChoose ?? material.choose)(id))}
    />
  );
}

export type Tool = 'duplicate' | 'delete' | 'putBack';

interface ToolsProps<Data> {
  material: Material<Data>;
  /** For a key on Duplicate. */
  keyName?: string;
  /** A ready piece has no Duplicate, where Edit is beside it and makes the copy. */
  isBesideEdit?: true;
  /** Another piece has been chosen by one of these. */
  onUsed?(tool: Tool): void;
}

/** Duplicate, share, delete and put back. */
export function MaterialTools<Data>({ material, keyName, isBesideEdit, onUsed }: ToolsProps<Data>): ReactNode {
  const { shelf, id, data, origin } = material;
  const isSaved = origin === 'own' && id !== '';
  return (
    <>
      {!(isBesideEdit && origin === 'ready') && (
        <Action
          label={t('Duplicate')}
          keyName={keyName}
          isDisabled={id === ''}
          onPress={() => [material.create(data, t('Duplicate')), onUsed?.('duplicate')]}
        />
      )}
      {isSaved && !shelf.listOf && <ShareAction kind={shelf.kind} id={id} />}
      {isSaved && <Action label={t('Delete')} onPress={() => [material.remove(), onUsed?.('delete')]} />}
      <BinAction
        label={t('Put one back')}
        shelf={shelf}
        onPutBack={(back) => [material.choose(back), onUsed?.('putBack')]}
      />
    </>
  );
}

export const savingHint = ({ copiesOnEdit }: Pick<Material<unknown>, 'copiesOnEdit'>): string =>
  copiesOnEdit ? t('Your first change makes a copy of your own.') : t('Saved as you go.');
