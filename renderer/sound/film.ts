import type { SoundBed } from '../../shared/protocol/messages';
import { follow } from '../components/playhead';
import { connect } from './files';
import { background } from './loudspeaker';
import { Voice } from './voice';

let playing: { reel: string; voice: Voice; element: HTMLAudioElement; pause?: () => void } | null = null;

function start(reel: string, { file }: NonNullable<SoundBed['film']>): NonNullable<typeof playing> {
  const voice = new Voice(background(), () => close());
  const { element, close } = connect(file, voice.input);
  return { reel, voice, element };
}

/** Plays the sound of the film that is on, in step with its picture on whichever page has that. */
export function followFilm(film: SoundBed['film']): void {
  const reel = `${film?.id} ${film?.file.hash}`;
  playing?.pause?.();
  if (playing && playing.reel !== reel) {
    playing.voice.stop();
    playing = null;
  }
  if (film && !film.isHushed) playing ??= start(reel, film);
  if (!film || !playing) return;
  playing.pause = follow(playing.element, film.playhead);
  if (film.isHushed) playing.voice.fade();
}
