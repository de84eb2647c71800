import type { ReactNode } from 'react';
import type { Effects } from '../../../shared/show/sounds';
import { Toggle } from '../kit/fields/fields';
import { MediaField } from '../kit/fields/media-field';
import { SoundField } from './sound-field';

export interface EffectsProps {
  value: Effects | undefined;
  onChange(value: Effects | undefined): void;
}

export default function EffectsForm({ value = {}, onChange }: EffectsProps): ReactNode {
  function change(changes: Effects): void {
    const changed = { ...value, ...changes };
    onChange(changed.picture || changed.sound || changed.sting ? changed : undefined);
  }
  return (
    <div className="stack">
      <MediaField label="Picture" kind="picture" value={value.picture} onChange={(picture) => change({ picture })} />
      {value.picture && (
        <Toggle
          label="Show the picture alone"
          hint="Otherwise it is dimmed behind the words. Names that the room must read still show."
          value={value.isPictureAlone ?? false}
          onChange={(isPictureAlone) => change({ isPictureAlone })}
        />
      )}
      <SoundField
        label="Sound as it starts"
        usual={{ label: 'The usual cue' }}
        value={value.sound}
        onChange={(sound) => change({ sound })}
      />
      <SoundField
        label="The sting that ends it"
        usual={{ label: 'The show’s sting' }}
        value={value.sting}
        onChange={(sting) => change({ sting })}
      />
    </div>
  );
}
