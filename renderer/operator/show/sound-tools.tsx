import type { ReactNode } from 'react';
import type { SoundView } from '../../../shared/protocol/views';
import { BLACKOUT_LINE_KEY, FADE_KEY, padKeyName } from '../../components/sound-keys';
import { Action, DialogAction, KeyCap } from '../kit/action';
import { send } from '../kit/feedback';
import { useKey } from '../kit/keys';
import './sounds.css';

const FADE = 'Fade all sound';

const playPad = (pad: number): unknown => send({ type: 'playPad', pad });
const fade = (): unknown => send({ type: 'fadeSounds' });

function PadKey({ pad, title }: { pad: number; title: string }): ReactNode {
  useKey(padKeyName(pad), `Play “${title}”`, () => playPad(pad));
  return null;
}

const numbered = ({ pad }: SoundView): { pad: number; title: string }[] =>
  pad.map((title, place) => ({ pad: place + 1, title }));

/** In a show, these work whether or not the pad is open. */
export function SoundKeys({ sound }: { sound: SoundView }): ReactNode {
  useKey(FADE_KEY, FADE, fade);
  return numbered(sound).map((one) => <PadKey key={one.pad} {...one} />);
}

function Pad({ sound }: { sound: SoundView }): ReactNode {
  const button = (label: string, keyName: string, onPress: () => unknown): ReactNode => (
    <button key={keyName} type="button" className="button" aria-keyshortcuts={keyName} onClick={onPress}>
      <bdi>{label}</bdi>
      <KeyCap name={keyName} />
    </button>
  );
  return (
    <div className="sound-pad">
      {numbered(sound).map(({ pad, title }) => button(title, padKeyName(pad), () => playPad(pad)))}
      {button(FADE, FADE_KEY, fade)}
    </div>
  );
}

export function SoundTools({ sound }: { sound: SoundView }): ReactNode {
  return (
    <>
      <DialogAction label="Sound pad" keyName="F9" look="quiet">
        {() => <Pad sound={sound} />}
      </DialogAction>
      {sound.mayPlayMusic && <Action label="Play the music" look="quiet" onPress={() => send({ type: 'playMusic' })} />}
    </>
  );
}

export function BlackoutLineAction(): ReactNode {
  return <Action label="End with a sting" keyName={BLACKOUT_LINE_KEY} onPress={() => send({ type: 'blackoutLine' })} />;
}
