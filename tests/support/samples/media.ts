import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { expect } from '@playwright/test';

const OPERATOR = { viewer: { role: 'operator' }, peek: null, send() {} };
const PIECE = 1024 * 1024;

function crcOf(bytes) {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc >>> 0;
}

function bigEndian(number) {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(number);
  return bytes;
}

export function chunk(type, ...data) {
  const body = Buffer.concat([Buffer.from(type), ...data]);
  return Buffer.concat([bigEndian(body.length - 4), body, bigEndian(crcOf(body))]);
}

/** A PNG of one colour, given as `#rrggbb`. */
export function png({ width = 64, height = 36, colour = '#c03030' } = {}) {
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    // One bit a pixel, from a palette.
    chunk('IHDR', bigEndian(width), bigEndian(height), Buffer.from([1, 3, 0, 0, 0])),
    chunk('PLTE', Buffer.from(colour.slice(1), 'hex')),
    chunk('IDAT', deflateSync(Buffer.alloc((Math.ceil(width / 8) + 1) * height))),
    chunk('IEND'),
  ]);
}

/** A sine tone in a mono, 16-bit WAV. `pitch` is in hertz, and `level` is from 0 to 1. */
export function wav({ pitch = 440, seconds = 0.5, level = 0.5, rate = 22050 } = {}) {
  const samples = Int16Array.from(
    { length: Math.round(seconds * rate) },
    (_, at) => Math.sin((2 * Math.PI * pitch * at) / rate) * level * 32767,
  );
  const head = Buffer.from('RIFF....WAVEfmt ....................data....');
  const fields = {
    4: 36 + samples.byteLength,
    16: 16,
    20: 0x10001,
    24: rate,
    28: rate * 2,
    32: 0x100002,
    40: samples.byteLength,
  };
  for (const [at, value] of Object.entries(fields)) head.writeUInt32LE(value, Number(at));
  return Buffer.concat([head, Buffer.from(samples.buffer)]);
}

/** A test pattern or a tone, in a format that is too much to write here. */
export const sample = (name) => readFileSync(`tests/support/media-samples/${name}`);

export const cut = (bytes) => bytes.subarray(0, Math.floor(bytes.length * 0.8));

/** Sends bytes as the operator's page does, and resolves with the file's id on the stage. */
export async function sendFile(stage, bytes) {
  const file = randomUUID();
  for (let at = 0; at === 0 || at < bytes.length; at += PIECE) {
    const piece = bytes.subarray(at, at + PIECE).toString('base64');
    const { ruling } = await stage.command(OPERATOR, { type: 'sendPiece', file, at, bytes: piece });
    if (ruling) throw new Error(ruling.reason);
  }
  return file;
}

function kindOf(name) {
  if (/\.(mp4|mov|webm|avi)$/.test(name)) return 'pictureOrFilm';
  return /\.(png|jpe?g|jfif|webp|gif|svg)$/.test(name) ? 'picture' : 'sound';
}

/** Adds a file to a stage in this process. Resolves with its `Media`, or rejects with the refusal. */
export async function addMedia(stage, name, bytes, kind = kindOf(name)) {
  const file = await sendFile(stage, bytes);
  const { ruling, result } = await stage.command(OPERATOR, { type: 'addMedia', file, name, kind });
  if (ruling) throw new Error(ruling.reason);
  return result;
}

/** The media field with this label, in a page or a part of one. */
export const mediaField = (within, label) => within.getByRole('group', { name: label, exact: true });

/** Chooses files, given as `{name: bytes}`, in a media field. Unless they are to be refused, it waits for their rows. */
export async function chooseMedia(within, label, files, { isTaken = true } = {}) {
  const field = mediaField(within, label);
  const chosen = Object.entries(files).map(([name, buffer]) => ({
    name,
    buffer,
    mimeType: 'application/octet-stream',
  }));
  await field.locator('input[type=file]').setInputFiles(chosen);
  if (isTaken) for (const { name } of chosen) await expect(field.getByRole('group', { name })).toBeVisible();
}

/** Plays a sound in a page from this many seconds in, through Web Audio. Resolves once it is heard, or has ended. */
export function hearFrom(page, hash, seconds) {
  return page.evaluate(
    async ([hash, seconds]) => {
      const audio = new Audio(`/media/${hash}?${window.stageBridge?.credential ?? location.search.slice(1)}`);
      const context = new AudioContext();
      const ear = context.createMediaElementSource(audio).connect(context.createAnalyser());
      await new Promise((done) => audio.addEventListener('loadedmetadata', done));
      audio.currentTime = seconds;
      await new Promise((done) => audio.addEventListener('seeked', done));
      const from = Math.round(audio.currentTime);
      await audio.play();
      const levels = new Float32Array(ear.fftSize);
      while (!levels.some((level) => level > 0.1) && !audio.ended) {
        await new Promise((done) => setTimeout(done, 20));
        ear.getFloatTimeDomainData(levels);
      }
      const heard = {
        isHeard: !audio.ended,
        from,
        length: Math.round(audio.duration),
      };
      audio.pause();
      await context.close();
      return heard;
    },
    [hash, seconds],
  );
}

/** Opens the walk-in's lists in Cardenio's set-up. */
export async function openWalkIn(show) {
  await show.setUp('Cardenio');
  await show.button('Make it a show').click();
  await show.dialog.getByRole('radio', { name: 'Walk-in and interval' }).check();
  await show.dialog.getByLabel('Walk-in music and pictures').check();
}

/** What the film that is on shows, with the colour at its middle by name. Null when none is in sight. */
export const filmOn = (page) =>
  page.evaluate(() => {
    const video = document.querySelector('video.film:not([hidden])');
    if (!video) return null;
    const context = document.createElement('canvas').getContext('2d');
    context.drawImage(video, 0, 0, 1, 1);
    const [red, green] = context.getImageData(0, 0, 1, 1).data;
    return {
      colour: red > 200 ? 'red' : green > 200 ? 'green' : 'black',
      isPaused: video.paused,
      at: video.currentTime,
    };
  });
