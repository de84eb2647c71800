import { createSignal } from '../link/signal';

type RoutableContext = AudioContext & { sinkId?: string; setSinkId?(id: string): Promise<void> };

/** What this page has to tell the stage. */
export const isBlocked = createSignal(false);
export const isSpeakerGone = createSignal(false);

/** How long a browser gets to let the sound start, in milliseconds. A page that has been clicked is most likely just slow. */
const timeToStart = (): number => (navigator.userActivation?.hasBeenActive ? 5000 : 300);

/** In milliseconds. Linux sends no `devicechange` for a loudspeaker that is not on a cable. */
const LOOK_EVERY = 2000;
/** Chromium keeps a closed stream for five seconds, and would use it again where the system has since moved it. */
const LEAST_TIME_AWAY = 7000;

/** What is left of the music under the voice, and how many seconds it takes to settle there and back. */
const DIP = { level: 0.2, down: 0.05, up: 0.4 };

let master: GainNode | undefined;
let under: GainNode | undefined;
let chosen = '';
let leftAt = 0;
let routing = Promise.resolve();
/** A cue waits for a new choice to take effect, but not for a routine look. */
let choosing = routing;
let watch: ReturnType<typeof setInterval> | undefined;

/** All sound goes through this. It is made when it is first needed, which keeps start-up light. */
export function loudspeaker(): GainNode {
  if (master) return master;
  const context = new AudioContext();
  master = new GainNode(context);
  master.connect(context.destination);
  const wake = (): void => void context.resume();
  for (const type of ['pointerup', 'keydown']) window.addEventListener(type, wake, { capture: true });
  const blockedCheck = setTimeout(() => isBlocked.set(context.state !== 'running'), timeToStart());
  context.addEventListener('statechange', () => {
    if (context.state !== 'running') return;
    clearTimeout(blockedCheck);
    isBlocked.set(false);
  });
  context.addEventListener('error', reroute);
  navigator.mediaDevices?.addEventListener('devicechange', reroute);
  return master;
}

/** For the music, and whatever else runs on under a scene. It dips for the voice. */
export function background(): GainNode {
  if (under) return under;
  under = new GainNode(loudspeaker().context);
  under.connect(loudspeaker());
  return under;
}

export function dip(isDipped: boolean): void {
  const { gain, context } = background();
  gain.setTargetAtTime(isDipped ? DIP.level : 1, context.currentTime, isDipped ? DIP.down : DIP.up);
}

async function route(): Promise<void> {
  if (chosen && isSpeakerGone.get() && performance.now() - leftAt < LEAST_TIME_AWAY) return;
  const context = loudspeaker().context as RoutableContext;
  const moveTo = async (device: string): Promise<void> => {
    if (context.sinkId !== device) await context.setSinkId?.(device);
  };
  const isThere =
    chosen === '' || (await navigator.mediaDevices.enumerateDevices()).some(({ deviceId }) => deviceId === chosen);
  const hasMoved =
    isThere &&
    (await moveTo(chosen).then(
      () => true,
      () => false,
    ));
  if (!hasMoved && !isSpeakerGone.get()) leftAt = performance.now();
  isSpeakerGone.set(!hasMoved);
  if (!hasMoved) await moveTo('');
  void context.resume();
}

/** What is playing moves with it: to the usual output when the chosen one goes, and back when it returns. */
function reroute(): void {
  routing = routing.then(route).catch(() => isSpeakerGone.set(chosen !== ''));
}

/** Resolves once sound is going to that device, or to the usual one in its place. */
export function chooseDevice(device: string): Promise<void> {
  if (device === chosen) return choosing;
  chosen = device;
  clearInterval(watch);
  if (device) watch = setInterval(reroute, LOOK_EVERY);
  reroute();
  choosing = routing;
  return choosing;
}

export function setVolume(volume: number): void {
  loudspeaker().gain.value = volume ** 2;
}
