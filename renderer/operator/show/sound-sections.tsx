import { type ReactNode, useState } from 'react';
import { isBackstageCue } from '../../../shared/show/backstage';
import { CUE_TITLES, SOUND_TITLES } from '../../../shared/show/sound-names';
import { type Intermission, OUR_PAD, withIntermission } from '../../../shared/show/sounds';
import { msg, t } from '../../../shared/words/words';
import { padKeyName } from '../../components/sound-keys';
import { fieldsOf, SelectField, Toggle } from '../kit/fields/fields';
import { MediaListField } from '../kit/fields/media-field';
import type { ShowProps } from './show-props';
import { SoundField } from './sound-field';

const INTERMISSIONS = [
  {
    kind: 'walkIn',
    title: msg('Walk-in music and pictures'),
    hint: msg('On the opening screen, until GO fades it.'),
    silent: msg('No walk-in music'),
    music: msg('Walk-in music'),
    pictures: msg('Walk-in pictures'),
  },
  {
    kind: 'interval',
    title: msg('Interval music and pictures'),
    hint: msg('In every break of a plan, until GO fades it.'),
    silent: msg('No interval music'),
    music: msg('Interval music'),
    pictures: msg('Interval pictures'),
  },
] as const;

function IntermissionFields({ show, onChange, one }: ShowProps & { one: (typeof INTERMISSIONS)[number] }): ReactNode {
  const { kind, title, hint, silent, music, pictures } = one;
  const value = show[kind];
  const change = (changes: Intermission): void => onChange({ ...show, [kind]: { ...value, ...changes } });
  const field = fieldsOf<Intermission>(value ?? {}, change);
  return (
    <div className="stack">
      <Toggle
        label={t(title)}
        hint={t(hint)}
        value={value !== undefined}
        onChange={(isOn) => onChange(withIntermission(show, kind, isOn))}
      />
      {value && (
        <>
          <Toggle label={t(silent)} {...field('isSilent', false)} />
          {!value.isSilent && (
            <MediaListField
              label={t(music)}
              kind="sound"
              hint={
                value.music?.length
                  ? t('Played in order, and round again.')
                  : t('Until you add some, a lute tune plays.')
              }
              {...field('music', [])}
            />
          )}
          <MediaListField label={t(pictures)} kind="pictureOrFilm" {...field('pictures', [])} />
        </>
      )}
    </div>
  );
}

export function WalkInSection(props: ShowProps): ReactNode {
  return (
    <div className="halves sound-fields">
      {INTERMISSIONS.map((one) => (
        <IntermissionFields key={one.kind} {...props} one={one} />
      ))}
    </div>
  );
}

export function PadSection({ show, onChange }: ShowProps): ReactNode {
  return (
    <div className="halves sound-fields">
      {OUR_PAD.map((ours, place) => (
        <SoundField
          key={ours}
          label={t('Pad {number} · {key}', { number: place + 1, key: padKeyName(place + 1) })}
          usual={{ label: t('As it comes: {sound}', { sound: t(SOUND_TITLES[ours]) }), sound: ours }}
          value={show.pad?.[place] ?? undefined}
          onChange={(choice) =>
            onChange({
              ...show,
              pad: OUR_PAD.map((_, other) => (other === place ? choice : show.pad?.[other]) ?? null),
            })
          }
        />
      ))}
    </div>
  );
}

const LIKELIEST_CUES = 6;

export function CueSection({ show, onChange }: ShowProps): ReactNode {
  const { cueSounds = {} } = show;
  const [added, setAdded] = useState(Object.keys(cueSounds));
  const cues = Object.entries(CUE_TITLES).map(([value, title]) => ({ value, label: t(title) }));
  const listed = cues.filter(({ value }, place) => place < LIKELIEST_CUES || added.includes(value));
  return (
    <div className="halves sound-fields">
      {listed.map(({ value: name, label }) => (
        <SoundField
          key={name}
          label={label}
          usual={{
            label: show.hasAudience && isBackstageCue(name) ? t('Only if the house sees the clock') : t('As usual'),
          }}
          value={cueSounds[name]}
          onChange={(choice) => {
            const { [name]: _, ...others } = cueSounds;
            onChange({ ...show, cueSounds: choice ? { ...others, [name]: choice } : others });
          }}
        />
      ))}
      <SelectField
        label={t('Another cue')}
        hint={t('A wrap or a time that you give a sound is heard by an audience too.')}
        value=""
        options={[{ value: '', label: t('Choose one') }, ...cues.filter((cue) => !listed.includes(cue))]}
        onChange={(name) => setAdded([...added, name])}
      />
    </div>
  );
}
