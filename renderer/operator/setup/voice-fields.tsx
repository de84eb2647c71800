import type { ReactNode } from 'react';
import type { OperatorView } from '../../../shared/protocol/views';
import { useCurrentTroupe } from '../kit/current-troupe';
import { Toggle } from '../kit/fields/fields';
import { useStageView } from '../kit/stage-view';

function caveatOf({ status, settings, room }: OperatorView): string | undefined {
  if (status.isVoiceMissing)
    return 'This computer has no English voice that works offline, so nothing will be spoken. The chimes carry on.';
  if (settings.isMuted) return 'Sound is muted, so nothing will be spoken.';
  if (room.hasAudience) return 'With an audience, it says only what they are meant to hear.';
  return settings.soundDevice ? 'The voice always comes from the computer’s usual output.' : undefined;
}

export function VoiceFields(): ReactNode {
  const view = useStageView();
  const { listening, changeListening } = useCurrentTroupe();
  const { speaksCalls = false, readsInstructions = false } = listening;
  return (
    <>
      <Toggle
        label="Speak the calls"
        hint={speaksCalls ? caveatOf(view) : undefined}
        value={speaksCalls}
        onChange={(isOn) => changeListening({ speaksCalls: isOn })}
      />
      {speaksCalls && (
        <Toggle
          label="Read out instructions and groups"
          value={readsInstructions}
          onChange={(isOn) => changeListening({ readsInstructions: isOn })}
        />
      )}
    </>
  );
}
