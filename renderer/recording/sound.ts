import type { Frame } from '../../shared/recording/views';
import { follow, unload } from '../components/media-element';
import { ownUrl } from '../components/media-url';
import { loudspeaker } from '../sound/loudspeaker';

/** Plays one take's sound through the chosen loudspeaker, wherever its playhead is. */
export class TakeSound {
  private playing: { path: string; element: HTMLAudioElement; source: AudioNode } | undefined;
  private pause: (() => void) | undefined;

  follow(frame: Pick<Frame, 'path' | 'playhead'> | undefined): void {
    this.pause?.();
    if (this.playing && this.playing.path !== frame?.path) {
      this.playing.source.disconnect();
      unload(this.playing.element);
      this.playing = undefined;
    }
    if (!frame) return;
    if (!this.playing) {
      const [element, output] = [new Audio(ownUrl(frame.path)), loudspeaker()];
      const source = new MediaElementAudioSourceNode(output.context as AudioContext, { mediaElement: element });
      source.connect(output);
      this.playing = { path: frame.path, element, source };
    }
    this.pause = follow(this.playing.element, frame.playhead);
  }
}
