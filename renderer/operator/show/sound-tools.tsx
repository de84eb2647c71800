import type { ReactNode } from 'react';
import type { SoundView } from '../../../shared/protocol/views';
import { msg, t } from '../../../shared/words/words';
import { BLACKOUT_LINE_KEY, FADE_KEY, padKeyName } from '../../components/sound-keys';
import { Action, DialogAction } from '../kit/action';
import { send } from '../kit/feedback';
import { useKey } from '../kit/keys';
import './sounds.css';

const FADE = msg('Fade all sound');

const playPad = (pad: number): unknown => send({ type: 'playPad', pad });
const fade = (): unknown => send({ type: 'fadeSounds' });

function PadKey({ pad, title }: { pad: number; title: string }): ReactNode {
  useKey(padKeyName(pad), t('Play “{title}”', { title }), () => playPad(pad));
  return null;
}

const numbered = ({ pad }: SoundView): { pad: number; title: string }[] =>
  pad.map((title, place) => ({ pad: place + 1, title }));

/** In a show, these work whether or not the pad is open. */
export function SoundKeys({ sound }: { sound: SoundView }): ReactNode {
  useKey(FADE_KEY, t(FADE), fade);
  return numbered(sound).map((one) => <PadKey key={one.pad} {...one} />);
}

export function SoundTools({ sound }: { sound: SoundView }): ReactNode {
  return (
    <>
      <DialogAction label={t('Sound pad')} keyName="F9" look="quiet">
        <div className="halves sound-pad">
          {numbered(sound).map(({ pad, title }) => (
            <Action key={pad} label={title} keyName={padKeyName(pad)} onPress={() => playPad(pad)} />
          ))}
          <Action label={t(FADE)} keyName={FADE_KEY} onPress={fade} />
        </div>
      </DialogAction>
      {sound.mayPlayMusic && (
        <Action label={t('Play the music')} look="quiet" onPress={() => send({ type: 'playMusic' })} />
      )}
      {sound.mayPlayFilm && (
        <Action label={t('Play the film')} look="quiet" onPress={() => send({ type: 'playFilm' })} />
      )}
    </>
  );
}

export function BlackoutLineAction(): ReactNode {
  return (
    <Action label={t('End with a sting')} keyName={BLACKOUT_LINE_KEY} onPress={() => send({ type: 'blackoutLine' })} />
  );
}
