import { type ReactNode, useState } from 'react';
import type { Sound } from '../../../shared/engine/cue';
import { SOUND_TITLES } from '../../../shared/show/sound-names';
import { isFile, type SoundChoice, titleOfSound } from '../../../shared/show/sounds';
import { t } from '../../../shared/words/words';
import { playSounds } from '../../sound/player';
import { Action } from '../kit/action';
import { optionsOf, SelectField } from '../kit/fields/fields';
import { MediaField } from '../kit/fields/media-field';
import { stageView } from '../kit/stage-view';
import './sounds.css';

interface Props {
  label: string;
  /** What it is called when nothing is chosen, and the sound that is then heard, if it is known here. */
  usual: { label: string; sound?: Sound };
  value: SoundChoice | undefined;
  onChange(value: SoundChoice | undefined): void;
}

function listen(sound: Sound): void {
  const { settings } = stageView();
  void playSounds({ sounds: [sound], volume: settings.volume, device: settings.soundDevice });
}

/** A built-in sound, the troupe's own file, or silence. */
export function SoundField({ label, usual, value, onChange }: Props): ReactNode {
  const [wantsFile, setWantsFile] = useState(false);
  const chosen = wantsFile || isFile(value) ? 'file' : (value ?? 'usual');
  const ours = chosen === 'usual' ? usual.sound : chosen !== 'file' && chosen !== 'silence' && chosen;
  return (
    <div className="sound-field">
      <SelectField
        label={label}
        value={chosen}
        options={[
          ...optionsOf({
            usual: usual.label,
            file: t('A file of our own'),
            silence: t('Silence'),
          }),
          ...optionsOf(SOUND_TITLES).map(({ value }) => ({ value, label: titleOfSound(value) })),
        ]}
        onChange={(choice) => {
          setWantsFile(choice === 'file');
          if (choice !== 'file') onChange(choice === 'usual' ? undefined : choice);
        }}
      />
      {ours && <Action label={t('Listen')} look="quiet" onPress={() => listen(ours)} />}
      {chosen === 'file' && (
        <MediaField
          label={t('File|noun')}
          kind="sound"
          value={isFile(value) ? value : undefined}
          onChange={(file) => {
            // The field stays, so that a file which was removed can be put back.
            setWantsFile(true);
            onChange(file);
          }}
        />
      )}
    </div>
  );
}
