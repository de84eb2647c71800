import { type ReactNode, useEffect, useState } from 'react';
import type { Settings } from '../../../shared/documents/settings';
import type { DisplayChoice } from '../../../shared/protocol/views';
import { playSounds } from '../../sound/player';
import { ScreenActions } from '../frame/screen-actions';
import { DialogHelp } from '../help/dialog-help';
import { Action } from '../kit/action';
import { Section } from '../kit/console';
import { send } from '../kit/feedback';
import { Choice, fieldsOf, type Option, optionsOf, SelectField, Toggle } from '../kit/fields/fields';
import { useStageView } from '../kit/stage-view';
import { VoiceFields, VoiceToggle } from '../setup/voice-fields';
import { ControlSettings } from './control-settings';
import { displayOptions, PerformersActions } from './performers-actions';
import './dialogs.css';

const change = (changes: Partial<Settings>): void => void send({ type: 'changeSettings', changes });

const HOURS: Option<Settings['hours']>[] = [
  { value: 'system', label: 'As this computer' },
  { value: '12', label: '7:30 pm' },
  { value: '24', label: '19:30' },
];

function useLoudspeakers(): Option<string>[] {
  const [found, setFound] = useState<MediaDeviceInfo[]>([]);
  useEffect(() => {
    navigator.mediaDevices?.enumerateDevices().then(setFound, () => setFound([]));
  }, []);
  const named = found.filter(({ kind, label, deviceId }) => kind === 'audiooutput' && label && deviceId !== 'default');
  return [
    { value: '', label: 'The computer’s usual output' },
    ...named.map(({ deviceId, label }) => ({ value: deviceId, label })),
  ];
}

function SoundSettings({ settings }: { settings: Settings }): ReactNode {
  const [volume, setVolume] = useState(settings.volume);

  return (
    <Section title="Sound">
      <label className="field">
        <span className="hint">Volume</span>
        <input
          type="range"
          min={0}
          max={1}
          step={0.05}
          value={volume}
          onChange={({ target }) => {
            setVolume(target.valueAsNumber);
            change({ volume: target.valueAsNumber });
          }}
        />
      </label>
      <SelectField
        label="Play through"
        value={settings.soundDevice}
        options={useLoudspeakers()}
        onChange={(soundDevice) => change({ soundDevice })}
      />
      <div className="row">
        <Action
          label="Test the sound"
          onPress={() => playSounds({ sounds: ['fanfare'], volume, device: settings.soundDevice })}
        />
        <Toggle label="Mute" {...fieldsOf(settings, change)('isMuted')} />
      </div>
      <VoiceToggle />
      <VoiceFields />
    </Section>
  );
}

function DisplayField({ displays }: { displays: DisplayChoice[] }): ReactNode {
  return (
    <Choice
      label="Show the audience’s picture on"
      value={String(displays.find(({ hasAudience }) => hasAudience)?.display.id)}
      options={displayOptions(displays)}
      onChange={(id) => change({ display: displays.find(({ display }) => String(display.id) === id)?.display ?? null })}
    />
  );
}

export default function SettingsForm({ onDone }: { onDone(): void }): ReactNode {
  const { settings, status, performers } = useStageView();
  const displays = status.desktop?.displays ?? [];
  return (
    <div className="halves two-columns">
      <Section title="Audience screen">
        {displays.length > 1 && <DisplayField displays={displays} />}
        <Choice
          label="Theme"
          value={settings.theme}
          options={optionsOf({ dark: 'Dark house', light: 'Light, for daylight' })}
          onChange={(theme) => change({ theme })}
        />
        <Choice
          label="Times of day, on every screen"
          value={settings.hours}
          options={HOURS}
          onChange={(hours) => change({ hours })}
        />
        <ScreenActions onLeave={onDone} />
        {(displays.length > 2 || settings.performersDisplay || performers) && <PerformersActions />}
      </Section>
      <div className="stack">
        <SoundSettings settings={settings} />
        <Section title="Printing">
          <Choice
            label="Paper size"
            value={settings.paper}
            options={optionsOf({ A4: 'A4', Letter: 'Letter' })}
            onChange={(paper) => change({ paper })}
          />
        </Section>
      </div>
      <ControlSettings />
      <DialogHelp topic="settings" />
    </div>
  );
}
