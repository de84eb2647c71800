import { gainOf } from '../../shared/show/loudness';
import type { Media } from '../../shared/show/media';
import { unload } from '../components/media-element';
import { mediaUrl } from '../components/media-url';
import { sendQuietly } from '../link/link';

/** By hash. Each has fetched and decoded its beginning, and streams the rest as it plays. */
const ready = new Map<string, HTMLAudioElement>();
let wanted: readonly Media[] = [];

function load(file: Media): HTMLAudioElement {
  const element = new Audio(mediaUrl(file));
  element.preload = 'auto';
  return element;
}

export function keepReady(files: readonly Media[]): void {
  wanted = files;
  for (const [hash, element] of ready) {
    if (files.some((file) => file.hash === hash)) continue;
    unload(element);
    ready.delete(hash);
  }
  for (const file of files) if (!ready.has(file.hash)) ready.set(file.hash, load(file));
}

export interface Stream {
  setPaused(isPaused: boolean): void;
  close(): void;
}

export interface Connection {
  element: HTMLAudioElement;
  level: GainNode;
  close(): void;
}

/** A file at its own level, not yet playing. */
export function connect(file: Media, output: AudioNode): Connection {
  const waiting = ready.get(file.hash);
  // One that failed earlier may have been put back since.
  const element = waiting && !waiting.error ? waiting : load(file);
  // Another is made ready, so that a sound can overlap itself.
  ready.delete(file.hash);
  keepReady(wanted);
  const level = new GainNode(output.context, { gain: gainOf(file) });
  const source = new MediaElementAudioSourceNode(output.context as AudioContext, { mediaElement: element });
  source.connect(level).connect(output);
  return {
    element,
    level,
    close() {
      element.onerror = null;
      level.disconnect();
      unload(element);
    },
  };
}

/** A file that cannot be played is named to the operator, and ends there. */
export function stream(file: Media, output: AudioNode, onEnd: (hasFailed: boolean) => void): Stream & Connection {
  const connection = connect(file, output);
  const { element } = connection;
  element.onended = () => onEnd(false);
  element.onerror = () => {
    void sendQuietly({ type: 'reportUnplayable', name: file.name });
    onEnd(true);
  };
  // It rejects when it is paused or closed before it has begun, and for a fault that `onerror` has too.
  const play = (): void => void element.play().catch(() => {});
  play();
  return { ...connection, setPaused: (isPaused) => (isPaused ? element.pause() : play()) };
}
