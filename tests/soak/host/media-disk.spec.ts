import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { Theatre } from '../../electron/archive/theatre';
import { putInSetup, zippedBackup } from '../../electron/archive/with-media';
import { addMedia, sendFile, wav } from '../../support/samples/media';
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
