import type { Trouble } from '../../../shared/recording/commands';
import type { Devices } from '../../../shared/recording/format';
import { PICTURE_RATE, SOUND_RATE } from '../../../shared/recording/room';
import { type Duration, SECOND } from '../../../shared/util/time';
import { sendQuietly } from '../../link/link';
import { createSignal } from '../../link/signal';
import { base64Of } from '../kit/fields/send-file';
import { listed, open } from './devices';
import { slowDownWhenBusy } from './frame-rate';

/** The stage drops the piece in which capture is forbidden, and a kill loses one, so each is short. */
const PIECE: Duration = 250;
const LONGEST_WAIT_FOR_A_FRAME: Duration = 2 * SECOND;
const TRY_AGAIN_AFTER: Duration = 10 * SECOND;

/** What the devices are giving just now, for the preview and the meter. */
export const liveStream = createSignal<MediaStream | null>(null);

/** Reading a piece takes a moment, and they must reach the stage in order. */
let sending = Promise.resolve();

function typeFor(stream: MediaStream): string {
  if (stream.getVideoTracks().length === 0) return 'audio/webm;codecs=opus';
  return stream.getAudioTracks().length > 0 ? 'video/webm;codecs=vp8,opus' : 'video/webm;codecs=vp8';
}

/** A camera may take a second to wake, and a take's time counts from its first frame. */
async function firstFrameOf(stream: MediaStream): Promise<void> {
  if (stream.getVideoTracks().length === 0) return;
  const video: HTMLVideoElement = Object.assign(document.createElement('video'), { srcObject: stream, muted: true });
  await new Promise((resolve) => {
    video.onloadeddata = resolve;
    setTimeout(resolve, LONGEST_WAIT_FOR_A_FRAME);
  });
  video.srcObject = null;
}

/** The devices, from when they are opened until they are closed. */
export class Session {
  private readonly stream = new MediaStream();
  private readonly closing = new AbortController();
  private isReady = false;
  private take: string | null = null;
  private recorder: MediaRecorder | undefined;

  constructor(
    private readonly id: number,
    devices: Devices,
  ) {
    void this.open(devices);
  }

  /** Null only looks and listens. */
  record(take: string | null): void {
    if (take === this.take) return;
    this.take = take;
    if (this.isReady) this.startTake();
  }

  close(): void {
    this.closing.abort();
    if (this.recorder?.state === 'recording') this.recorder.stop();
    for (const track of this.stream.getTracks()) track.stop();
    if (liveStream.get() === this.stream) liveStream.set(null);
  }

  private reopen(): void {
    if (!this.closing.signal.aborted) void sendQuietly({ type: 'reopenDevices' });
  }

  private async open({ microphone, camera }: Devices): Promise<void> {
    const { stream } = this;
    const { signal } = this.closing;
    const canRecord = window.MediaRecorder?.isTypeSupported('video/webm;codecs=vp8,opus');
    const wanted = [['microphone', microphone] as const, ...(camera === null ? [] : [['camera', camera] as const])];
    const troubles: Trouble[] = [];
    const opening = wanted.map(async ([device, name]) => {
      const opened = canRecord ? await open(device, name) : ({ device, name, cause: 'unsupported' } as const);
      if ('cause' in opened) troubles.push(opened);
      else if (signal.aborted) opened.stop();
      else stream.addTrack(opened);
    });
    await Promise.all(opening);
    await firstFrameOf(stream);
    if (signal.aborted) return;
    void sendQuietly({ type: 'reportDevices', session: this.id, troubles });
    this.watch(troubles);
    if (stream.getTracks().length === 0) return;
    this.isReady = true;
    liveStream.set(stream);
    this.startTake();
  }

  /** When a device goes or comes back, all are opened afresh. */
  private watch(troubles: Trouble[]): void {
    const { signal } = this.closing;
    for (const track of this.stream.getTracks()) {
      if (track.readyState === 'ended') this.reopen();
      track.addEventListener('ended', () => this.reopen(), { signal });
    }
    const lookAgain = async (): Promise<void> => {
      for (const { device, name, cause } of troubles) {
        const isListed = (await listed(device)).some(({ label }) => !name || label === name);
        const tried =
          isListed && (cause === 'gone' || cause === 'busy') && !signal.aborted && (await open(device, name));
        if (!tried || 'cause' in tried) continue;
        tried.stop();
        return this.reopen();
      }
    };
    navigator.mediaDevices.addEventListener('devicechange', lookAgain, { signal });
    const timer = setInterval(lookAgain, TRY_AGAIN_AFTER);
    signal.addEventListener('abort', () => clearInterval(timer));
    const [camera] = this.stream.getVideoTracks();
    if (camera) slowDownWhenBusy(camera, signal);
  }

  private startTake(): void {
    const { stream, take, recorder: earlier } = this;
    if (take === null || !stream.active) return;
    const rates = { videoBitsPerSecond: PICTURE_RATE, audioBitsPerSecond: SOUND_RATE };
    const recorder = new MediaRecorder(stream, { mimeType: typeFor(stream), ...rates });
    const hasPicture = stream.getVideoTracks().length > 0;
    const startedAt = performance.now();
    let pieces = 0;
    const send = (data: Blob, isLast: boolean): void => {
      const piece = { take, place: pieces++, hasPicture, isLast };
      const sent = sending.then(async () => {
        // A slice has no type, whose comma would be taken for the start of the data.
        const base64 = await base64Of(data.slice());
        void sendQuietly({ type: 'recordPiece', ...piece, elapsed: performance.now() - startedAt, base64 });
      });
      sending = sent.catch(() => this.reopen());
    };
    recorder.ondataavailable = ({ data }) => send(data, false);
    recorder.onstop = () => send(new Blob(), true);
    recorder.start(PIECE);
    this.recorder = recorder;
    if (earlier?.state === 'recording') earlier.stop();
  }
}
