import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { Theatre } from '../../electron/archive/theatre';
import { putInSetup, zippedBackup } from '../../electron/archive/with-media';
import { addMedia, sample, sendFile, wav } from '../../support/samples/media';
import { onSmallDisk } from '../real-disk';

test('music that does not fit on the disk says so, and leaves no part of itself', () =>
  onSmallDisk(async (folder) => {
    // The disk has room for it once, and not twice.
    const music = wav({ seconds: 240 });
    const roomy = await new Theatre().open();
    await putInSetup(roomy, [await addMedia(roomy.stage, 'long.wav', music)]);
    const backup = await zippedBackup(roomy);
    await roomy.close();

    const theatre = await new Theatre({ folder }).open();
    await theatre.order('openSentShare', { name: 'ours.makehaste', file: await sendFile(theatre.stage, backup) });
    await expect(addMedia(theatre.stage, 'long.wav', music)).rejects.toThrow('the disk is full');
    await expect(theatre.order('takeShare', { choices: {} })).rejects.toThrow('the disk is full');
    await theatre.order('closeShare');
    expect(readdirSync(join(folder, 'media'))).toEqual([]);
    // It is copied without its tags, so this too needs room for it twice.
    await expect(addMedia(theatre.stage, 'long.wav', music)).rejects.toThrow('the disk is full');
    expect(readdirSync(join(folder, 'media'))).toEqual([]);
    await addMedia(theatre.stage, 'shorter.wav', wav({ seconds: 120 }));
    await theatre.close();
  }));

test('a recording stops, and says why, while the journal still has room', () =>
  onSmallDisk(async (folder) => {
    const theatre = await new Theatre({ folder }).open();
    await theatre.order('setUp', { activity: 'cardenio' });
    await theatre.order('record', { isOn: true });
    await theatre.order('offerToCapture', { page: 'ours' });
    await theatre.go();
    const piece = {
      place: 0,
      elapsed: 0,
      hasPicture: true,
      isLast: false,
      base64: sample('raw-take.webm').toString('base64'),
    };
    await theatre.order('recordPiece', { ...piece, take: theatre.view.recording.order.take });
    await expect.poll(() => theatre.view.recording.isOn).toBe(false);
    await theatre.go();
    expect(theatre.view.status).toMatchObject({
      notSaving: null,
      alerts: [expect.stringMatching(/disk is nearly full/)],
    });
    expect((await theatre.order('readRecording', { run: theatre.view.place.id })).takes).toHaveLength(1);
    await theatre.close();
  }));
