import type { ReactNode } from 'react';
import { bareRoleName } from '../../../../shared/activities/structures/beats';
import { type Beat, sheepskinSchema } from '../../../../shared/activities/structures/structure';
import { promptDeckShelf } from '../../../../shared/stagecraft/decks';
import { phrasesShelf } from '../../../../shared/stagecraft/phrases';
import { t } from '../../../../shared/words/words';
import { fieldsOf, SelectField, Toggle } from '../../../operator/kit/fields/fields';
import { MaterialPicker } from '../../../operator/library/material-picker';
import { useMaterial } from '../../../operator/library/use-material';
import { sizeOf } from './deck-form';
import type { BeatProps } from './parts';

type Sheepskin = NonNullable<Beat['sheepskin']>;

function HoldingFields({ beat, sheepskin, onChange }: BeatProps & { sheepskin: Sheepskin }): ReactNode {
  const change = (changes: Partial<Sheepskin>): void => onChange({ sheepskin: { ...sheepskin, ...changes } });
  const phrases = useMaterial(phrasesShelf, sheepskin.phrasesId, (phrasesId) => change({ phrasesId }));
  const deck = useMaterial(promptDeckShelf, sheepskin.deck, (id) => change({ deck: id }));
  const roles = beat.roles.flatMap((role) =>
    role.isSecret ? [] : { value: role.id, label: t('The {role}|a role of any gender', { role: bareRoleName(role) }) },
  );
  return (
    <div className="halves">
      <MaterialPicker material={phrases} label={t('Its phrases')} />
      <SelectField
        label={t('Who holds it')}
        value={roles.find(({ value }) => value === sheepskin.role)?.value ?? ''}
        options={[{ value: '', label: t('Each in turn') }, ...roles]}
        onChange={(role) => change({ role: role || null })}
      />
      <MaterialPicker
        material={deck}
        label={t('The app speaks a partner’s lines from')}
        detailOf={sizeOf}
        none={{
          label: t('No deck: the partners are people'),
          isChosen: deck.id !== sheepskin.deck,
          onChoose: () => change({ deck: null }),
        }}
      />
      <Toggle label={t('The room sees each phrase')} {...fieldsOf(sheepskin, change)('isShown')} />
    </div>
  );
}

export function SheepskinFields({ beat, onChange }: BeatProps): ReactNode {
  const { sheepskin, unticked } = beat;
  return (
    <>
      <Toggle
        label={t('One player is dealt a Sheepskin')}
        hint={t('As in Cardenio, they open each of their lines with its next phrase.')}
        value={sheepskin !== undefined}
        onChange={(isOn) =>
          onChange({ sheepskin: isOn ? (unticked?.sheepskin ?? sheepskinSchema.parse({})) : undefined })
        }
      />
      {sheepskin && <HoldingFields beat={beat} sheepskin={sheepskin} onChange={onChange} />}
    </>
  );
}
