import type { ReactNode } from 'react';
import type { OperatorView } from '../../../shared/protocol/views';
import { useCurrentTroupe } from '../kit/current-troupe';
import { Toggle } from '../kit/fields/fields';
import { useStageView } from '../kit/stage-view';

function caveatOf({ status, settings, room }: OperatorView): string | undefined {
  if (status.isVoiceMissing)
    return 'This computer has no English voice that works offline, so nothing will be spoken. The chimes carry on.';
  if (settings.isMuted) return 'Sound is muted, so nothing will be spoken.';
  if (room.hasAudience) return 'With an audience, the voice says only what they are meant to hear.';
  return settings.soundDevice ? 'The voice always comes from the computer’s usual output.' : undefined;
}

export function VoiceToggle(): ReactNode {
  const { listening, changeListening } = useCurrentTroupe();
  return (
    <Toggle
      label="Speak the calls"
      value={listening.speaksCalls ?? false}
      onChange={(speaksCalls) => changeListening({ speaksCalls })}
    />
  );
}

/** They show once “Speak the calls” is ticked. */
export function VoiceFields(): ReactNode {
  const caveat = caveatOf(useStageView());
  const { listening, changeListening } = useCurrentTroupe();
  if (!listening.speaksCalls) return null;
  return (
    <Toggle
      label="Read out instructions and groups"
      hint={caveat}
      value={listening.readsInstructions ?? false}
      onChange={(readsInstructions) => changeListening({ readsInstructions })}
    />
  );
}
