import type { ReactNode } from 'react';
import { isFilm } from '../../../shared/show/films';
import type { Effects } from '../../../shared/show/sounds';
import { t } from '../../../shared/words/words';
import { fieldsOf, Toggle } from '../kit/fields/fields';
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
  const field = fieldsOf(value, change);
  return (
    <div className="stack">
      <MediaField
        label={t('Picture or film')}
        kind="pictureOrFilm"
        hint={
          isFilm(value.picture)
            ? t('It plays once, over the words, as this starts. Hold pauses it, and GO ends it.')
            : undefined
        }
        {...field('picture')}
      />
      {value.picture?.kind === 'picture' && (
        <Toggle
          label={t('Show the picture alone')}
          hint={t('Otherwise it is dimmed behind the words. Names that the room must read still show.')}
          {...field('isPictureAlone', false)}
        />
      )}
      <SoundField label={t('Sound as it starts')} usual={{ label: t('The usual cue') }} {...field('sound')} />
      <SoundField label={t('The sting that ends it')} usual={{ label: t('The show’s sting') }} {...field('sting')} />
    </div>
  );
}
