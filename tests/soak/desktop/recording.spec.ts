import { test } from '@playwright/test';
import { MINUTE, SECOND } from '../../../shared/util/time';
import { bridgeTo } from '../../support/bridge';
import { DesktopShow, expect } from '../../support/desktop';
import { errorLogIn } from '../../support/scratch';
import { isLong } from '../length';

/** Real time, since a recorder cannot be hurried. */
const LENGTH = Number(process.env.MAKE_HASTE_RECORD_MINUTES ?? 60) * MINUTE;
const STRETCHES = 12;
/** From the middle third to the last. The first warms caches. */
const ALLOWED_GROWTH_MB = 40;

test('memory is flat while 720p is recorded', async () => {
  test.skip(!isLong, 'It takes an hour.');
  test.setTimeout(LENGTH + 5 * MINUTE);
  const show = new DesktopShow();
  show.switches = ['--use-fake-device-for-media-stream=fps=30'];
  await show.launch('.');
  try {
    const link = await bridgeTo(show.operator);
    await link.send({ type: 'save', kind: 'cardenio-setup', id: 'current', data: { plannedScenes: 20 } });
    await link.send({ type: 'setUp', activity: 'cardenio' });
    await link.send({ type: 'record', isOn: true });
    await link.send({ type: 'go' });
    const rows = [];
    for (let stretch = 0; stretch < STRETCHES; stretch++) {
      for (const share of [1, 1, 8]) {
        await show.operator.waitForTimeout(Math.max(SECOND, (share * LENGTH) / STRETCHES / 10));
        await link.send({ type: 'go' });
      }
      const { bytes } = (await link.send({ type: 'surveyRecordings' })).result;
      rows.push({ residentMb: Math.round(await show.residentMb()), recordedMb: +(bytes / 2 ** 20).toFixed(1) });
    }
    console.table(rows);
    const [middle, last] = [rows.slice(4, 8), rows.slice(8)].map((third) =>
      Math.min(...third.map((row) => row.residentMb)),
    );
    expect(last - middle).toBeLessThan(ALLOWED_GROWTH_MB);
    expect(rows.at(-1).recordedMb).toBeGreaterThan(rows.at(-2).recordedMb);
    expect([link.view.room.recording, link.view.status.alerts]).toMatchObject([{ hasPicture: true }, []]);
    expect(errorLogIn(show.folder)).toBe('');
  } finally {
    await show.stop();
  }
});
