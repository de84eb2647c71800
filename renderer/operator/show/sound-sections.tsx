import { type ReactNode, useState } from 'react';
import { isBackstageCue } from '../../../shared/show/backstage';
import { CUE_TITLES, SOUND_TITLES } from '../../../shared/show/sound-names';
import { type Intermission, OUR_PAD, withIntermission } from '../../../shared/show/sounds';
import { padKeyName } from '../../components/sound-keys';
import { fieldsOf, optionsOf, SelectField, Toggle } from '../kit/fields/fields';
import { MediaListField } from '../kit/fields/media-field';
import type { ShowProps } from './show-props';
import { SoundField } from './sound-field';

const INTERMISSIONS = [
  { kind: 'walkIn', title: 'Walk-in', hint: 'On the opening screen, until GO fades it.' },
  { kind: 'interval', title: 'Interval', hint: 'In every break of a plan, until GO fades it.' },
] as const;

function IntermissionFields({ show, onChange, one }: ShowProps & { one: (typeof INTERMISSIONS)[number] }): ReactNode {
  const { kind, title, hint } = one;
  const value = show[kind];
  const change = (changes: Intermission): void => onChange({ ...show, [kind]: { ...value, ...changes } });
  const field = fieldsOf<Intermission>(value ?? {}, change);
  return (
    <div className="stack">
      <Toggle
        label={`${title} music and pictures`}
        hint={hint}
        value={value !== undefined}
        onChange={(isOn) => onChange(withIntermission(show, kind, isOn))}
      />
      {value && (
        <>
          <Toggle label={`No ${title.toLowerCase()} music`} {...field('isSilent', false)} />
          {!value.isSilent && (
            <MediaListField
              label={`${title} music`}
              kind="sound"
              hint={
                value.music?.length ? 'Played in order, and round again.' : 'Until you add some, a lute tune plays.'
              }
              {...field('music', [])}
            />
          )}
          <MediaListField label={`${title} pictures`} kind="pictureOrFilm" {...field('pictures', [])} />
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
          label={`Pad ${place + 1} · ${padKeyName(place + 1)}`}
          usual={{ label: `As it comes: ${SOUND_TITLES[ours]}`, sound: ours }}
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
  const cues = optionsOf(CUE_TITLES);
  const listed = cues.filter(({ value }, place) => place < LIKELIEST_CUES || added.includes(value));
  return (
    <div className="halves sound-fields">
      {listed.map(({ value: name, label }) => (
        <SoundField
          key={name}
          label={label}
          usual={{ label: show.hasAudience && isBackstageCue(name) ? 'Only if the house sees the clock' : 'As usual' }}
          value={cueSounds[name]}
          onChange={(choice) => {
            const { [name]: _, ...others } = cueSounds;
            onChange({ ...show, cueSounds: choice ? { ...others, [name]: choice } : others });
          }}
        />
      ))}
      <SelectField
        label="Another cue"
        hint="A wrap or a time that you give a sound is heard by an audience too."
        value=""
        options={[{ value: '', label: 'Choose one' }, ...cues.filter((cue) => !listed.includes(cue))]}
        onChange={(name) => setAdded([...added, name])}
      />
    </div>
  );
}
