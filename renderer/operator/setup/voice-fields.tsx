import type { ReactNode } from 'react';
import type { OperatorView } from '../../../shared/protocol/views';
import type { Language } from '../../../shared/words/languages';
import { locale, t } from '../../../shared/words/words';
import { useCurrentTroupe } from '../kit/current-troupe';
import { Toggle } from '../kit/fields/fields';
import { useStageView } from '../kit/stage-view';
import { useRoomsLanguage } from '../kit/troupe-shelf';

function caveatOf({ status, settings, room }: OperatorView, spoken: Language): string | undefined {
  if (status.isVoiceMissing)
    return t(
      'This computer has no {language} voice that works offline, so nothing will be spoken. The chimes carry on.',
      { language: new Intl.DisplayNames(locale(), { type: 'language' }).of(spoken) ?? spoken },
    );
  if (settings.isMuted) return t('Sound is muted, so nothing will be spoken.');
  if (room.hasAudience) return t('With an audience, the voice says only what they are meant to hear.');
  return settings.soundDevice ? t('The voice always comes from the computer’s usual output.') : undefined;
}

export function VoiceToggle(): ReactNode {
  const { listening, changeListening } = useCurrentTroupe();
  return (
    <Toggle
      label={t('Speak the calls')}
      value={listening.speaksCalls ?? false}
      onChange={(speaksCalls) => changeListening({ speaksCalls })}
    />
  );
}

/** They show once “Speak the calls” is ticked. */
export function VoiceFields(): ReactNode {
  const caveat = caveatOf(useStageView(), useRoomsLanguage());
  const { listening, changeListening } = useCurrentTroupe();
  if (!listening.speaksCalls) return null;
  return (
    <Toggle
      label={t('Read out instructions and groups')}
      hint={caveat}
      value={listening.readsInstructions ?? false}
      onChange={(readsInstructions) => changeListening({ readsInstructions })}
    />
  );
}
