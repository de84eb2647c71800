import { t } from '../../../shared/words/words';
import { advice, type Handlers, type Outcome, refusal } from '../handlers';
import type { Parts, Pressing } from '../parts';
import { takeBlackoutLine } from '../run/blackout-line';
import { settingsIn } from '../settings';
import { unplayed } from './projector';

type StageParts = Parts<Pressing | 'alerts' | 'library' | 'navigation' | 'soundboard'>;

const ON_HOLD = refusal(() => t('Nothing sounds during a Hold. GO resumes.'));

export function soundHandlers(stage: StageParts): Handlers<'sound'> {
  const { soundboard } = stage;
  const adviceIfMuted = (): Outcome =>
    settingsIn(stage.library).isMuted ? advice(() => t('Sound is muted, under Settings.')) : undefined;
  return {
    playPad({ pad }) {
      if (stage.evening.isHeld) return ON_HOLD;
      soundboard.playPad(pad);
      return adviceIfMuted();
    },
    playMusic() {
      if (stage.evening.isHeld) return ON_HOLD;
      return soundboard.playMusic()
        ? adviceIfMuted()
        : refusal(() => t('Music plays only in the walk-in and the interval.'));
    },
    playFilm() {
      if (stage.evening.isHeld) return ON_HOLD;
      return soundboard.projector.play() ? undefined : refusal(() => t('There is no film to play just now.'));
    },
    fadeSounds: () => void soundboard.fade(),
    blackoutLine: (_, sender) => takeBlackoutLine(stage, sender),
    reportHearing: ({ isBlocked, isSpeakerGone }, page) =>
      void soundboard.noteAudio(page, { isBlocked, isSpeakerGone }),
    reportVoice: ({ isMissing }, page) => void soundboard.caller.noteVoice(page, isMissing),
    reportUnseenFilm: ({ hash }) => void soundboard.projector.lose(hash),
    reportUnplayable: ({ name }) => void stage.alerts.add(() => unplayed(name)),
  };
}
