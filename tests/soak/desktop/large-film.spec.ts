import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { test } from '@playwright/test';
import {
  BufferSource,
  EncodedAudioPacketSource,
  EncodedPacketSink,
  EncodedVideoPacketSource,
  FilePathTarget,
  Input,
  MP4,
  Mp4OutputFormat,
  Output,
} from 'mediabunny';
import { newBlock, numbered } from '../../../shared/activities/workshop/plan/blocks';
import { bridgeTo } from '../../support/bridge';
import { DesktopShow, expect } from '../../support/desktop';
import { filmOn, mediaField, sample } from '../../support/samples/media';
import { errorLogIn, scratchFolder } from '../../support/scratch';
import { measureDuring } from '../large-backup';
import { isLong } from '../length';

const MINUTES = isLong ? 20 : 1;
/** H.264's filler, which makes each frame as large as those of a phone's film. */
const FILLER = Buffer.alloc(isLong ? 30_000 : 3000, 0xff);
FILLER.writeUInt32BE(FILLER.length - 4);
FILLER[4] = 12;
FILLER[FILLER.length - 1] = 0x80;

/** The sample of 20 s, round and round, at 30 frames a second. */
async function writeFilm(path) {
  const input = new Input({ source: new BufferSource(sample('film.mp4')), formats: [MP4] });
  const [video, audio] = [await input.getPrimaryVideoTrack(), await input.getPrimaryAudioTrack()];
  const output = new Output({ format: new Mp4OutputFormat(), target: new FilePathTarget(path) });
  const [pictures, sounds] = [new EncodedVideoPacketSource('avc'), new EncodedAudioPacketSource('aac')];
  output.addVideoTrack(pictures);
  output.addAudioTrack(sounds);
  await output.start();
  const [ofVideo, ofAudio] = [await video.getDecoderConfig(), await audio.getDecoderConfig()];
  for (let round = 0, heard = 0; round < MINUTES * 9; round++) {
    for await (const frame of new EncodedPacketSink(video).packets()) {
      const times = { timestamp: (round * 20 + frame.timestamp) / 3, duration: 1 / 30 };
      await pictures.add(frame.clone({ ...times, data: Buffer.concat([frame.data, FILLER]) }), {
        decoderConfig: ofVideo,
      });
    }
    for await (const packet of new EncodedPacketSink(audio).packets()) {
      if (heard >= ((round + 1) * 20) / 3) break;
      await sounds.add(packet.clone({ timestamp: heard, duration: 1024 / 22_050 }), { decoderConfig: ofAudio });
      heard += 1024 / 22_050;
    }
  }
  await output.finalize();
}

test('a large film is added during a run, and then streamed', async () => {
  const path = join(scratchFolder(), 'Feature.mp4');
  await writeFilm(path);
  if (isLong) expect(statSync(path).size).toBeGreaterThan(2 ** 30);
  const show = await new DesktopShow().launch();
  try {
    const { operator, audience } = show;
    const { send } = await bridgeTo(operator);
    const app = { send, residentMb: () => show.residentMb() };
    const planWith = (effects) => {
      const blocks = numbered([{ ...newBlock('talk', 3600), title: 'Feature', effects }]);
      const plan = { name: 'Tonight', startTime: null, finishTime: null, blocks };
      return send({ type: 'save', kind: 'workshop-setup', id: 'current', data: { plan } });
    };
    await planWith(undefined);
    await show.editPlan();
    await show.button('Picture and sound').click();
    await measureDuring(app, 'Added', async () => {
      await mediaField(operator, 'Picture or film').locator('input[type=file]').setInputFiles(path);
      await send({ type: 'go' });
      // It is said once the film has been stored, tried and measured.
      return () =>
        operator.getByText('The form was closed before Feature.mp4').waitFor({ timeout: test.info().timeout });
    });
    const [hash, ...others] = readdirSync(join(show.folder, 'media'));
    expect(others).toEqual([]);
    await send({ type: 'goHome' });
    await planWith({ picture: { hash, name: 'Feature.mp4', kind: 'film', seconds: MINUTES * 60 } });
    await send({ type: 'setUp', activity: 'workshop' });
    await show.go('Begin');
    const reaches = (seconds) =>
      expect.poll(async () => (await filmOn(audience))?.at, { timeout: 60_000 }).toBeGreaterThan(seconds);
    await measureDuring(app, 'Played', async () => {
      await show.go('Start Feature');
      return () => reaches(isLong ? 20 : 1);
    });
    await show.advance((MINUTES * 60 - 50) * 1000);
    await reaches(MINUTES * 60 - 47);
  } finally {
    await show.stop();
  }
  expect(errorLogIn(show.folder)).toBe('');
});
