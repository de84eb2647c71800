import type { SoundBed } from '../../shared/protocol/messages';
import type { Playable } from '../../shared/show/sounds';
import type { TakeSound } from '../recording/sound';
import { Fader } from './fader';
import { type Connection, keepReady, type Stream, stream } from './files';
import { followFilm } from './film';
import { background, chooseDevice, isBlocked, loudspeaker, setVolume } from './loudspeaker';
import { playMusic } from './music';
import { NOTES_OF } from './notes';
import { playNotes } from './synth';

/** All that is ringing or fading, each with the item that it belongs to. The music is here only once it fades. */
const faders = new Map<Fader, string | undefined>();
let music: { id: number; fader: Fader; stream: Stream } | null = null;
let silences = 0;
let takeSound: Promise<TakeSound> | undefined;

/** In seconds. A shorter sound is there to be played over itself. */
const LONG_PAD = 5;
/** The file that each pad last played. */
const pads = new Map<number | undefined, { fader: Fader; element: HTMLAudioElement }>();

function start(sound: Playable, item: string | undefined, pad: number | undefined): void {
  const last = pads.get(pad);
  if (last && faders.has(last.fader) && !last.fader.isFading && last.element.duration > LONG_PAD)
    return void last.fader.fade();
  let file: (Stream & Connection) | undefined;
  const fader = new Fader(item === undefined ? loudspeaker() : background(), () => {
    file?.close();
    faders.delete(fader);
  });
  faders.set(fader, item);
  if (typeof sound === 'string') fader.stopAt(playNotes(NOTES_OF[sound], fader.input));
  else file = stream(sound, fader.input, () => fader.stop());
  if (file && pad) pads.set(pad, { fader, element: file.element });
}

interface Order {
  sounds: readonly Playable[];
  item?: string;
  pad?: number;
  volume: number;
  device: string;
}

export async function playSounds({ sounds, item, pad, volume, device }: Order): Promise<void> {
  const before = silences;
  setVolume(volume);
  await chooseDevice(device);
  // A browser that is waiting for a click must not play the cue late. The console says that it is waiting.
  if (silences !== before || isBlocked.get()) return;
  for (const sound of new Set(sounds)) start(sound, item, pad);
}

/** Fades one item's sound, or all of them. The music follows the bed. */
export function fadeSounds(item: string | undefined): void {
  for (const [fader, owner] of faders) if (item === undefined || item === owner) fader.fade();
}

/** Cuts off whatever is ringing. */
export function silence(): void {
  silences += 1;
  for (const fader of faders.keys()) fader.stop();
}

function startMusic({ id, tracks }: NonNullable<SoundBed['music']>): NonNullable<typeof music> {
  const fader = new Fader(background(), () => {
    playing.close();
    faders.delete(fader);
  });
  const playing = playMusic(tracks, fader.input);
  return { id, fader, stream: playing };
}

/** Null leaves this page with nothing to keep going. */
export function followBed(bed: SoundBed | null): void {
  if (bed) setVolume(bed.volume);
  void chooseDevice(bed?.device ?? '');
  // First, so that it takes the element that was ready for it.
  followFilm(bed?.film ?? null);
  if (bed?.take) takeSound ??= import('../recording/sound').then(({ TakeSound }) => new TakeSound());
  void takeSound?.then((sound) => sound.follow(bed?.take));
  keepReady(bed?.ready ?? []);
  if (music && music.id !== bed?.music?.id) {
    faders.set(music.fader, undefined);
    music.fader.fade();
    music = null;
  }
  if (!bed?.music) return;
  if (!bed.music.isPaused) music ??= startMusic(bed.music);
  music?.stream.setPaused(bed.music.isPaused);
}
