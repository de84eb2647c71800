import { execFile, execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect } from '@playwright/test';
import { scratchFolder } from './scratch';

const RATE = 8000;
/** A twentieth of a second, which tells apart pitches that are 20 Hz apart. */
const SLICE = RATE / 20;
/** Of full scale. Our test tones are a hundred times as loud. */
const FAINTEST = 0.003;

function strengthOf(pitch, samples) {
  let [real, imaginary] = [0, 0];
  for (const [at, sample] of samples.entries()) {
    // The taper keeps a loud pitch from being heard at others.
    const tapered = sample * (1 - Math.cos((2 * Math.PI * at) / SLICE));
    real += tapered * Math.cos((2 * Math.PI * pitch * at) / RATE);
    imaginary += tapered * Math.sin((2 * Math.PI * pitch * at) / RATE);
  }
  return (2 * Math.hypot(real, imaginary)) / SLICE;
}

/** All that one loudspeaker has played, in slices. */
class Recording {
  slices = [];

  constructor(stream) {
    let rest = Buffer.alloc(0);
    stream.on('data', (bytes) => {
      for (rest = Buffer.concat([rest, bytes]); rest.length >= SLICE * 2; rest = rest.subarray(SLICE * 2))
        this.slices.push(Float32Array.from({ length: SLICE }, (_, at) => rest.readInt16LE(at * 2) / 32768));
    });
  }

  /** A place to measure from. */
  get now() {
    return this.slices.length;
  }

  /** The strength of a pitch in each slice or, with none named, of all sound. */
  levels(pitch, from = 0) {
    const measure = (slice) => (pitch ? strengthOf(pitch, slice) : Math.max(...slice.map(Math.abs)));
    return this.slices.slice(from).map((slice) => (measure(slice) < FAINTEST ? 0 : measure(slice)));
  }

  /** Waits until a quarter of a second has held this pitch throughout. */
  async hears(pitch) {
    const isHeard = () => this.now > 5 && this.levels(pitch, -5).every((level) => level > 0);
    await expect.poll(isHeard, { message: `${pitch ?? 'any'} Hz is heard`, intervals: [20] }).toBe(true);
  }

  /** Waits until a pitch, or with none named all sound, has been gone for half a second. */
  async fallsSilent(pitch) {
    const isSilent = () => this.now > 10 && this.levels(pitch, -10).every((level) => level === 0);
    await expect.poll(isSilent, { message: `${pitch ?? 'every'} Hz has stopped`, intervals: [50] }).toBe(true);
  }
}

/** A PulseAudio server of the test's own, on a socket in a scratch folder, whose loudspeakers are recorded. */
export async function openHall() {
  const folder = scratchFolder();
  const socket = join(folder, 'socket');
  const speechSocket = join(folder, 'speech');
  // With no command to start one, nothing can leave a speech server of its own behind.
  const addresses = {
    PULSE_SERVER: `unix:${socket}`,
    SPEECHD_ADDRESS: `unix_socket:${speechSocket}`,
    SPEECHD_CMD: '/bin/false',
  };
  const env = {
    ...process.env,
    ...addresses,
    XDG_RUNTIME_DIR: folder,
    XDG_CONFIG_HOME: folder,
    XDG_CACHE_HOME: folder,
  };
  const modules = ['-L', `module-native-protocol-unix auth-anonymous=1 socket=${socket}`];
  const server = spawn('pulseaudio', ['-n', '--exit-idle-time=-1', '--use-pid-file=no', ...modules], {
    env,
    stdio: 'ignore',
  });
  const children = [server];
  const pactl = (...words) => String(execFileSync('pactl', words, { env })).trim();
  await expect.poll(() => spawnSync('pactl', ['info'], { env }).status).toBe(0);
  return {
    /** For the app's environment. */
    addresses,
    /** Starts the system's speech server. Returns a way to have it speak with no app. */
    async installVoice() {
      const settings = join(folder, 'speech-settings');
      mkdirSync(settings);
      writeFileSync(
        join(settings, 'speechd.conf'),
        'AudioOutputMethod "pulse"\nDefaultVolume 100\nAddModule "espeak-ng" "sd_espeak-ng" "espeak-ng.conf"\n',
      );
      const options = ['--run-single', '--timeout=0', '-C', settings, '-S', speechSocket, '-L', folder];
      children.unshift(spawn('speech-dispatcher', options, { env, stdio: 'ignore' }));
      await expect.poll(() => spawnSync('spd-say', ['--list-output-modules'], { env }).status).toBe(0);
      return (text) => promisify(execFile)('spd-say', ['--wait', '--language=en-GB', text], { env });
    },
    /** The first that is plugged in is the computer's usual output. */
    plugIn(name) {
      const module = pactl(
        'load-module',
        'module-null-sink',
        `sink_name=${name}`,
        `sink_properties=device.description=${name}`,
        'norewinds=1',
      );
      const format = [`--rate=${RATE}`, '--channels=1', '--format=s16le', '--latency-msec=20'];
      const recorder = spawn('parec', ['-d', `${name}.monitor`, ...format], {
        env,
        stdio: ['ignore', 'pipe', 'ignore'],
      });
      children.unshift(recorder);
      return Object.assign(new Recording(recorder.stdout), { unplug: () => pactl('unload-module', module) });
    },
    async close() {
      for (const child of children) if (child.kill()) await once(child, 'exit');
    },
  };
}
