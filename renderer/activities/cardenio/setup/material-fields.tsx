import { lazy, type ReactNode, useState } from 'react';
import type { Genre } from '../../../../shared/activities/cardenio/content/genre';
import type { StoredSetup } from '../../../../shared/activities/cardenio/setup';
import { castShelf, wholeGenre } from '../../../../shared/activities/cardenio/shelves';
import { Action, DialogAction } from '../../../operator/kit/action';
import { Section } from '../../../operator/kit/console';
import { Choice } from '../../../operator/kit/fields/fields';
import { MaterialPicker } from '../../../operator/library/material-picker';
import type { Material } from '../../../operator/library/use-material';
import type { SetupProps } from '../../screens';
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
      <DialogAction label={`Edit the ${material.shelf.kind}`} keyName={keyName} look="quiet" isWide>
        {(close) => <MaterialDialog material={material} onDone={close} />}
      </DialogAction>
    </div>
  );
}

function Memento({ setup: { memento }, onChange }: SetupProps<StoredSetup>): ReactNode {
  return (
    <div className="row">
      <DialogAction
        label={memento ? 'A remembered line is mixed in' : 'Mix in a remembered line'}
        title="Mix in a remembered line"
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
      {memento && <Action label="Leave it out" look="quiet" onPress={() => onChange({ memento: null })} />}
    </div>
  );
}

type Props = SetupProps<StoredSetup> & { [Part in keyof Genre]: Material<Genre[Part]> };

export function MaterialFields({ cast, deck, phrases, ...props }: Props): ReactNode {
  const [wantsMix, setWantsMix] = useState(false);
  const isMixing = wantsMix || [cast, deck, phrases].some(({ id, origin }) => origin !== 'ready' || id !== cast.id);

  function choose(genre: string): void {
    setWantsMix(genre === MIX);
    if (genre !== MIX) props.onChange(wholeGenre(genre));
  }

  return (
    <Section title="Genre">
      <Choice
        label="Genre"
        hidesLabel
        value={isMixing ? MIX : cast.id}
        options={[
          ...castShelf.ready.map(({ id, data }) => ({ value: id, label: data.name })),
          { value: MIX, label: 'Our own mix' },
        ]}
        onChange={choose}
      />
      <p className="hint material-names" dir="auto">
        {cast.data.characters.map(({ name }) => name).join(', ')}
      </p>
      <div className={isMixing ? 'material-pickers' : 'row'}>
        <Picker material={cast} isMixing={isMixing} label="Cast" keyName="C" />
        <Picker material={deck} isMixing={isMixing} label="Scene deck" keyName="D" />
        <Picker material={phrases} isMixing={isMixing} label="Phrases" keyName="S" />
        <Memento {...props} />
      </div>
    </Section>
  );
}
