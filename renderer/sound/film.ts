import type { SoundBed } from '../../shared/protocol/messages';
import { follow } from '../components/media-element';
import { Fader } from './fader';
import { connect } from './files';
import { background } from './loudspeaker';

let playing: { reel: string; fader: Fader; element: HTMLAudioElement; pause?: () => void } | null = null;

function start(reel: string, { file }: NonNullable<SoundBed['film']>): NonNullable<typeof playing> {
  const fader = new Fader(background(), () => close());
  const { element, close } = connect(file, fader.input);
  return { reel, fader, element };
}

/** Plays the sound of the film that is on, in step with its picture on whichever page has that. */
export function followFilm(film: SoundBed['film']): void {
  const reel = `${film?.id} ${film?.file.hash}`;
  playing?.pause?.();
  if (playing && playing.reel !== reel) {
    playing.fader.stop();
    playing = null;
  }
  if (film && !film.isHushed) playing ??= start(reel, film);
  if (!film || !playing) return;
  playing.pause = follow(playing.element, film.playhead);
  if (film.isHushed) playing.fader.fade();
}
