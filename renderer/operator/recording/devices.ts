import type { Trouble } from '../../../shared/recording/commands';

export type Device = Trouble['device'];

const KINDS = { microphone: 'audioinput', camera: 'videoinput' } as const;

/** A voice call's filters would take the room's laughter for noise. */
const AS_HEARD = { echoCancellation: false, noiseSuppression: false, autoGainControl: true };
export const PICTURE = { width: { ideal: 1280 }, height: { ideal: 720 }, frameRate: { ideal: 25, max: 30 } };

const CAUSES: Record<string, Trouble['cause']> = {
  NotAllowedError: 'refused',
  SecurityError: 'refused',
  NotFoundError: 'gone',
  OverconstrainedError: 'gone',
};

export async function listed(device: Device): Promise<MediaDeviceInfo[]> {
  return (await navigator.mediaDevices.enumerateDevices()).filter(({ kind }) => kind === KINDS[device]);
}

async function ask(device: Device, deviceId?: string): Promise<MediaStreamTrack> {
  const which = deviceId === undefined ? {} : { deviceId: { exact: deviceId } };
  const wanted = device === 'camera' ? { video: { ...PICTURE, ...which } } : { audio: { ...AS_HEARD, ...which } };
  return (await navigator.mediaDevices.getUserMedia(wanted)).getTracks()[0] as MediaStreamTrack;
}

async function openNamed(device: Device, name: string): Promise<MediaStreamTrack | undefined> {
  let all = await listed(device);
  // A browser names its devices only once one of them has been opened.
  if (all.length > 0 && all.every(({ label }) => !label)) {
    const first = await ask(device);
    all = await listed(device).finally(() => first.stop());
  }
  const found = all.find(({ label }) => label === name);
  return found && ask(device, found.deviceId);
}

/** No other takes the place of one that was chosen, since it may be pointing anywhere. */
export async function open(device: Device, name: string): Promise<MediaStreamTrack | Trouble> {
  try {
    return (await (name ? openNamed(device, name) : ask(device))) ?? { device, name, cause: 'gone' };
  } catch (error) {
    return { device, name, cause: CAUSES[(error as Error).name] ?? 'busy' };
  }
}

/** The device that a stream comes from, by its own name: that of a system's alias changes when its default does. */
export async function nameIn(stream: MediaStream, device: Device): Promise<string> {
  const [track] = device === 'camera' ? stream.getVideoTracks() : stream.getAudioTracks();
  const { deviceId = '', groupId } = track?.getSettings() ?? {};
  const isAlias = (id: string): boolean => id === 'default' || id === 'communications';
  const real =
    isAlias(deviceId) && (await listed(device)).find((one) => one.groupId === groupId && !isAlias(one.deviceId));
  return (real || track)?.label ?? '';
}
