import { type ReactNode, useEffect, useState } from 'react';
import type { Settings } from '../../../shared/documents/settings';
import type { DisplayChoice } from '../../../shared/protocol/views';
import { t } from '../../../shared/words/words';
import { playSounds } from '../../sound/player';
import { ScreenActions } from '../frame/screen-actions';
import { DialogHelp } from '../help/dialog-help';
import { Action } from '../kit/action';
import { Section } from '../kit/console';
import { send } from '../kit/feedback';
import { Choice, fieldsOf, type Option, optionsOf, SelectField, Toggle } from '../kit/fields/fields';
import { useStageView } from '../kit/stage-view';
import { VoiceFields } from '../setup/voice-fields';
import { ControlSettings } from './control-settings';
import { LanguageFields } from './language-fields';
import { displayOptions, PerformersActions } from './performers-actions';
import './dialogs.css';

const change = (changes: Partial<Settings>): void => void send({ type: 'changeSettings', changes });

const hourOptions = (): Option<Settings['hours']>[] => [
  { value: 'system', label: t('As this computer') },
  { value: '12', label: t('7:30 pm') },
  { value: '24', label: '19:30' },
];

function useLoudspeakers(): Option<string>[] {
  const [found, setFound] = useState<MediaDeviceInfo[]>([]);
  useEffect(() => {
    navigator.mediaDevices?.enumerateDevices().then(setFound, () => setFound([]));
  }, []);
  const named = found.filter(({ kind, label, deviceId }) => kind === 'audiooutput' && label && deviceId !== 'default');
  return [
    { value: '', label: t('The computer’s usual output') },
    ...named.map(({ deviceId, label }) => ({ value: deviceId, label })),
  ];
}

function SoundSettings({ settings }: { settings: Settings }): ReactNode {
  const [volume, setVolume] = useState(settings.volume);

  return (
    <Section title={t('Sound')}>
      <label className="field">
        <span className="hint">{t('Volume')}</span>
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
        label={t('Play through')}
        value={settings.soundDevice}
        options={useLoudspeakers()}
        onChange={(soundDevice) => change({ soundDevice })}
      />
      <div className="row">
        <Action
          label={t('Test the sound')}
          onPress={() => playSounds({ sounds: ['fanfare'], volume, device: settings.soundDevice })}
        />
        <Toggle label={t('Mute|sound')} {...fieldsOf(settings, change)('isMuted')} />
      </div>
      <VoiceFields />
    </Section>
  );
}

function DisplayField({ displays }: { displays: DisplayChoice[] }): ReactNode {
  return (
    <Choice
      label={t('Show the audience’s picture on')}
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
      <Section title={t('Audience screen')}>
        {displays.length > 1 && <DisplayField displays={displays} />}
        <Choice
          label={t('Theme')}
          value={settings.theme}
          options={optionsOf({ dark: t('Dark house'), light: t('Light, for daylight') })}
          onChange={(theme) => change({ theme })}
        />
        <Choice
          label={t('Times of day, on every screen')}
          value={settings.hours}
          options={hourOptions()}
          onChange={(hours) => change({ hours })}
        />
        <ScreenActions onLeave={onDone} />
        {(displays.length > 2 || settings.performersDisplay || performers) && <PerformersActions />}
      </Section>
      <div className="stack">
        <LanguageFields />
        <SoundSettings settings={settings} />
        <Section title={t('Printing')}>
          <Choice
            label={t('Paper size')}
            value={settings.paper}
            options={optionsOf({ A4: 'A4', Letter: t('Letter|paper size') })}
            onChange={(paper) => change({ paper })}
          />
        </Section>
      </div>
      <ControlSettings />
      <DialogHelp topic="settings" />
    </div>
  );
}
