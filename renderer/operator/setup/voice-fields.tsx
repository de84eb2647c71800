import { type ReactNode, useState } from 'react';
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
  const limits = [
    room.hasAudience && t('With an audience, the voice says only what they are meant to hear.'),
    // A page cannot choose where speech goes.
    settings.soundDevice &&
      t('Spoken calls ignore the chosen loudspeaker. To hear them there, make it the computer’s usual output.'),
  ];
  return limits.filter(Boolean).join(' ') || undefined;
}

function VoiceToggle(): ReactNode {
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
function InstructionsToggle(): ReactNode {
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

export function VoiceFields(): ReactNode {
  return (
    <>
      <VoiceToggle />
      <InstructionsToggle />
    </>
  );
}

/** A set-up has the voice while everyone is playing, and once it has been on there, so that unticking can be taken back. */
export function VoiceOffer(): ReactNode {
  const { handsFree } = useStageView();
  const { speaksCalls = false } = useCurrentTroupe().listening;
  const [hasBeenOn, setHasBeenOn] = useState(false);
  if (speaksCalls && !hasBeenOn) setHasBeenOn(true);
  return (
    (handsFree.isOn || hasBeenOn) && (
      <div className="hands-free">
        <VoiceFields />
      </div>
    )
  );
}
