import { advise } from '../../../shared/engine/ruling';
import type { SoundCommandType } from '../../../shared/protocol/commands';
import { audible, padOf } from '../../../shared/show/sounds';
import { type Handlers, type Outcome, refusal } from '../handlers';
import type { Parts, Pressing } from '../parts';
import { takeBlackoutLine } from '../run/blackout-line';
import { settingsIn } from '../settings';

type StageParts = Parts<Pressing | 'alert' | 'library' | 'navigation' | 'soundboard'>;

const ON_HOLD = refusal('Nothing sounds during a Hold. GO resumes.');

export function soundHandlers(stage: StageParts): Handlers<SoundCommandType> {
  const { soundboard } = stage;
  const adviceIfMuted = (): Outcome =>
    settingsIn(stage.library).isMuted ? { ruling: advise('Sound is muted, under Settings.') } : undefined;
  return {
    playPad({ pad }) {
      if (stage.evening.isHeld) return ON_HOLD;
      soundboard.play(audible(padOf(stage.navigation.show)[pad - 1]));
      return adviceIfMuted();
    },
    playMusic() {
      if (stage.evening.isHeld) return ON_HOLD;
      return soundboard.playMusic() ? adviceIfMuted() : refusal('Music plays only in the walk-in and the interval.');
    },
    fadeSounds: () => void soundboard.fade(),
    blackoutLine: (_, sender) => takeBlackoutLine(stage, sender),
    reportHearing: ({ isBlocked, isSpeakerGone }, page) => void soundboard.hear(page, { isBlocked, isSpeakerGone }),
    reportVoice: ({ isMissing }, page) => void soundboard.caller.hear(page, isMissing),
    reportUnplayable: ({ name }) =>
      void stage.alert(`“${name}” is missing or damaged, so it was not played. The show goes on without it.`),
  };
}
