import { test as base, expect } from '@playwright/test';
import { canRecordSound } from '../../build/suites';
import { newBlock, numbered } from '../../shared/activities/workshop/plan/blocks';
import { bridgeTo } from '../support/bridge';
import { DesktopShow } from '../support/desktop';
import { openHall } from '../support/hall';
import { addMedia, chooseMedia, openWalkIn, sample, wav } from '../support/samples/media';
import { errorLogIn } from '../support/scratch';

const [FIRST_TRACK, SECOND_TRACK, STING, PAD, RAIN] = [300, 500, 900, 1300, 1700];
const STING_SECONDS = 0.6;

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern to learn what a fixture needs
  theatre: async ({}, use) => {
    const hall = await openHall();
    const [laptop, desk] = ['laptop', 'desk'].map(hall.plugIn);
    const show = new DesktopShow();
    show.env = hall.addresses;
    await use({ show: await show.launch(), laptop, desk, plugIn: hall.plugIn });
    await show.stop();
    await hall.close();
    expect([show.errors, errorLogIn(show.folder)]).toEqual([[], '']);
  },
});

test.skip(!canRecordSound(), 'Recording sound needs PulseAudio.');

test('the loudspeakers are recorded through a walk-in, a blackout line, Undo, Hold and a pulled cable', async ({
  theatre,
}) => {
  const { show, laptop, desk } = theatre;
  const command = (client, sent) =>
    show.app.evaluate(
      async (_, [{ viewer }, given]) => {
        await new Promise(setImmediate);
        return (await globalThis.rehearsal.backstage).stage.command({ viewer, peek: null, send() {} }, given);
      },
      [{ viewer: client.viewer }, sent],
    );
  const order = async (sent) => expect(await command({ viewer: { role: 'operator' } }, sent)).toEqual({});
  const tone = (pitch, seconds) => addMedia({ command }, `${pitch}.wav`, wav({ pitch, seconds, rate: 8000 }));
  const talk = (title, effects) => ({ ...newBlock('talk'), title, effects });
  const plan = {
    name: 'Tonight',
    startTime: null,
    finishTime: null,
    show: {
      walkIn: { music: [await tone(FIRST_TRACK, 4), await tone(SECOND_TRACK, 1)] },
      interval: {},
      pad: [await tone(PAD, 60)],
      cueSounds: { 'blackout-line': await tone(STING, STING_SECONDS) },
    },
    blocks: numbered([talk('One'), talk('Two', { sound: await tone(RAIN, 60) }), newBlock('break')]),
  };
  await order({ type: 'save', kind: 'workshop-setup', id: 'current', data: { plan } });
  await order({ type: 'setUp', activity: 'workshop' });
  const press = (key) => show.audience.keyboard.press(key);
  const secondsOf = (levels) => levels.filter(Boolean).length / 20;

  await test.step('the music goes round its list, and GO fades it', async () => {
    await show.go('Begin');
    for (const pitch of [FIRST_TRACK, SECOND_TRACK, FIRST_TRACK]) await laptop.hears(pitch);
    const from = laptop.now;
    await show.go('Start One');
    await laptop.fallsSilent();
    const levels = laptop.levels(undefined, from);
    const falling = levels.filter((level) => level > 0 && level < Math.max(...levels) * 0.8);
    expect(secondsOf(falling)).toBeGreaterThan(1);
  });

  await test.step('the sting starts once, and the next sound waits for GO', async () => {
    const from = laptop.now;
    await press('Backslash');
    await press('Backslash');
    await laptop.hears(STING);
    await laptop.fallsSilent();
    const sting = laptop.levels(STING, from).filter((level) => level > 0.1);
    expect(secondsOf(sting)).toBeLessThan(STING_SECONDS * 1.5);
    // The tone is at a half, and the volume at 0.8 squared.
    expect(Math.max(...sting)).toBeCloseTo(0.32, 1);
    expect(laptop.levels(RAIN, from).filter((level) => level > 0.05)).toEqual([]);
    await show.go('Lights up');
    await laptop.hears(RAIN);
  });

  await test.step('sounds overlap, and Hold cuts them off for good', async () => {
    await press('Alt+Digit1');
    await laptop.hears(PAD);
    await laptop.hears(RAIN);
    const from = laptop.now;
    await press('Escape');
    await laptop.fallsSilent();
    expect(secondsOf(laptop.levels(PAD, from).filter((level) => level < 0.2))).toBeLessThan(0.4);
  });

  await test.step('Resume, Undo and Redo are silent', async () => {
    const from = laptop.now;
    await show.go('Resume');
    for (const [key, title] of [
      ['PageUp', 'One'],
      ['Shift+PageUp', 'Two'],
    ]) {
      await press(key);
      await expect(show.audience.getByText(title, { exact: true })).toBeVisible();
    }
    // Whatever they had started would be heard before this.
    await press('Alt+Digit1');
    await laptop.hears(PAD);
    for (const pitch of [STING, RAIN]) expect(laptop.levels(pitch, from).filter((level) => level > 0.05)).toEqual([]);
    await press('Backquote');
    await laptop.fallsSilent();
  });

  await test.step('our own tune moves to the usual output while the chosen one is unplugged', async () => {
    await show.button('Settings').click();
    await show.dialog.getByLabel('Play through').selectOption({ label: 'desk' });
    await show.operator.keyboard.press('Escape');
    await show.go('Start Break');
    await desk.hears();
    await laptop.fallsSilent();
    desk.unplug();
    await laptop.hears();
    const warning = show.operator.getByText('The chosen loudspeaker has gone');
    await expect(warning).toBeVisible();
    await theatre.plugIn('desk').hears();
    await expect(warning).toBeHidden();
  });
});

test('files are levelled, Listen is as loud as the show, a long pad stops, and a film is heard where it should be', async ({
  theatre,
}) => {
  const { show, laptop, desk } = theatre;
  const { operator, audience } = show;
  const [LOUD, QUIET, FILM] = [500, 600, 700];
  const { send } = await bridgeTo(operator);
  await openWalkIn(show);
  await show.dialog.getByLabel('No walk-in music').check();
  await chooseMedia(operator, 'Walk-in pictures', { 'film.mp4': sample('film.mp4') });
  await show.dialog.getByRole('radio', { name: 'Sound pad' }).check();
  const rows = [];
  for (const [place, [pitch, level]] of [
    [LOUD, 0.9],
    [QUIET, 0.03],
  ].entries()) {
    await show.dialog.getByLabel(`Pad ${place + 1} ·`).selectOption('A file of our own');
    const field = show.dialog.locator('.sound-field').nth(place);
    await chooseMedia(field, 'File', { [`${pitch}.wav`]: wav({ pitch, level, seconds: 200, rate: 8000 }) });
    rows.push(field.getByRole('group', { name: `${pitch}.wav` }));
  }
  await show.shoot('pad-volumes', { operator });
  /** The same press starts it and stops it. */
  async function levelOf(pitch, press) {
    const from = laptop.now;
    await press();
    await laptop.hears(pitch);
    await press();
    await laptop.fallsSilent(pitch);
    return Math.max(...laptop.levels(pitch, from));
  }
  const listen = (row) => () => row.getByRole('button', { name: /Listen|Stop/ }).click();
  const listened = await levelOf(LOUD, listen(rows[0]));
  expect((await levelOf(QUIET, listen(rows[1]))) / listened).toBeCloseTo(1, 0);
  await rows[1].getByLabel('Volume').fill('0.7');
  await operator.keyboard.press('Escape');

  await audience.keyboard.press('Alt+Digit2');
  await laptop.hears(QUIET);
  const from = laptop.now;
  expect((await levelOf(LOUD, () => audience.keyboard.press('Alt+Digit1'))) / listened).toBeCloseTo(1, 1);
  await laptop.hears(QUIET);
  expect(Math.max(...laptop.levels(QUIET, from)) / listened).toBeCloseTo(0.49, 1);
  await send({ type: 'fadeSounds' });
  await laptop.fallsSilent();

  await show.button('Settings').click();
  await show.dialog.getByLabel('Play through').selectOption({ label: 'desk' });
  await operator.keyboard.press('Escape');
  await show.go('Begin');
  const cue = laptop.now;
  await show.advance(8000);
  await desk.hears(FILM);
  await send({ type: 'hold' });
  await desk.fallsSilent();
  await show.go('Resume');
  await desk.hears(FILM);
  await show.go('Show');
  await desk.fallsSilent(FILM);
  expect(laptop.levels(FILM, cue).filter((level) => level > 0.02)).toEqual([]);
});
