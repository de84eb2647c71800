import { lazy, type ReactNode } from 'react';
import type { Genre } from '../../../../shared/activities/cardenio/content/genre';
import type { StoredSetup } from '../../../../shared/activities/cardenio/setup';
import { shownName } from '../../../../shared/library/shelf';
import { t } from '../../../../shared/words/words';
import { Action, DialogAction } from '../../../operator/kit/action';
import { Section } from '../../../operator/kit/console';
import { Choice } from '../../../operator/kit/fields/fields';
import { MaterialPicker } from '../../../operator/library/material-picker';
import type { Material } from '../../../operator/library/use-material';
import type { SetupProps } from '../../screens';
import { GenreAction } from './genre-action';
import type { GenreMaterial } from './use-genre';
import './material.css';

const MaterialDialog = lazy(() => import('./material-dialog'));
const MementoPicker = lazy(() => import('./memento-picker'));

const MIX = 'mix';

interface PickerProps {
  material: Material<Genre[keyof Genre]>;
  label: string;
  keyName: string;
  isMixing: boolean;
}

function Picker({ material, label, keyName, isMixing }: PickerProps): ReactNode {
  return (
    <div className="material-picker">
      {isMixing && <MaterialPicker material={material} label={label} />}
      <DialogAction
        label={t('{part, select, cast {Edit the cast} deck {Edit the deck} other {Edit the phrases}}', {
          part: material.shelf.kind,
        })}
        keyName={keyName}
        look="quiet"
        isWide
      >
        {(close) => <MaterialDialog material={material} onDone={close} />}
      </DialogAction>
    </div>
  );
}

function Memento({
  setup: { memento },
  onChange,
  children,
}: SetupProps<StoredSetup> & { children: ReactNode }): ReactNode {
  return (
    <div className="row">
      {children}
      <DialogAction
        label={memento ? t('A remembered line is mixed in') : t('Mix in a remembered line')}
        title={t('Mix in a remembered line')}
        look={memento ? undefined : 'quiet'}
      >
        {(close) => (
          <MementoPicker
            current={memento}
            onPick={(line) => {
              onChange({ memento: line });
              close();
            }}
          />
        )}
      </DialogAction>
      {memento && <Action label={t('Leave it out')} look="quiet" onPress={() => onChange({ memento: null })} />}
    </div>
  );
}

export function MaterialFields(props: SetupProps<StoredSetup> & GenreMaterial): ReactNode {
  const { genre, cast, deck, phrases, isMix, mix } = props;
  const isMixing = isMix || genre.origin === 'own';
  const genres = genre.all
    .filter(({ id }) => id)
    .sort((one, other) => Number(one.origin === 'own') - Number(other.origin === 'own'));
  return (
    <Section title={t('Genre')}>
      <Choice
        label={t('Genre')}
        hidesLabel
        value={isMix ? MIX : genre.id}
        options={[
          ...genres.map(({ id, data }) => ({ value: id, label: shownName(genre.shelf, data) })),
          { value: MIX, label: t('Our own mix') },
        ]}
        onChange={(id) => (id === MIX ? mix() : genre.choose(id))}
      />
      <p className="hint one-line" dir="auto">
        {cast.data.characters.map(({ name }) => name).join(', ')}
      </p>
      <div className={isMixing ? 'material-pickers' : 'row'}>
        <Picker material={cast} isMixing={isMixing} label={t('Cast|the characters')} keyName="C" />
        <Picker material={deck} isMixing={isMixing} label={t('Scene deck')} keyName="D" />
        <Picker material={phrases} isMixing={isMixing} label={t('Phrases')} keyName="S" />
        <Memento {...props}>{isMixing && <GenreAction {...props} />}</Memento>
      </div>
    </Section>
  );
}
