import { test as base, expect } from '@playwright/test';
import { LACKS } from '../../build/left-out';
import { newBlock, numbered } from '../../shared/activities/workshop/plan/blocks';
import { DesktopShow } from '../support/desktop';
import { openHall } from '../support/hall';
import { addMedia, wav } from '../support/samples/media';
import { errorLogIn } from '../support/scratch';

/** Far above the pitches by which speech is told. */
const MUSIC = 2600;
const SPEECH = [220, 260, 300, 340, 380, 420, 460, 500];
/** The tone is at a half, and the volume at 0.8 squared. */
const FULL = 0.32;
const WORDS = 'A lighthouse on a moor';
const SLOWLY = { timeout: 60_000, intervals: [100] };

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern to learn what a fixture needs
  hall: async ({}, use) => {
    const hall = await openHall();
    await use(hall);
    await hall.close();
  },
  show: async ({ hall }, use) => {
    const show = new DesktopShow();
    show.env = hall.addresses;
    await use(show);
    await show.stop();
    expect([show.errors, errorLogIn(show.folder)]).toEqual([[], '']);
  },
});

test.skip(!!LACKS['recording the voice']);

test('the loudspeaker is recorded as a call is spoken once, over music that dips, and as Hold silences another', async ({
  hall,
  show,
}) => {
  const laptop = hall.plugIn('laptop');
  await show.launch();
  const command = (_, sent) =>
    show.app.evaluate(async (_, given) => {
      await new Promise(setImmediate);
      const { stage } = await globalThis.rehearsal.backstage;
      return stage.command({ viewer: { role: 'operator' }, peek: null, send() {} }, given);
    }, sent);
  const order = async (sent) => expect(await command(null, sent)).toEqual({});
  const suggest = (text) => order({ type: 'act', activity: 'workshop', command: { type: 'typeSuggestion', text } });
  /** For each slice. Slices are counted, not timed, since a busy machine leaves gaps in speech. */
  const speechIn = (from) => {
    const pitches = SPEECH.map((pitch) => laptop.levels(pitch, from));
    return pitches[0].map((_, at) => pitches.some((levels) => levels[at] > 0.01));
  };
  const spokenSince = (from) => speechIn(from).filter(Boolean).length;
  const hearsSpeech = (from) => expect.poll(() => spokenSince(from), SLOWLY).toBeGreaterThan(3);
  const musicIsBack = () =>
    expect.poll(() => Math.min(...laptop.levels(MUSIC, -5)), SLOWLY).toBeGreaterThan(FULL * 0.95);

  const music = await addMedia({ command }, 'music.wav', wav({ pitch: MUSIC, seconds: 200, rate: 16000 }));
  const blocks = numbered([newBlock('talk')]);
  const plan = { name: 'Tonight', startTime: null, finishTime: null, show: { walkIn: { music: [music] } }, blocks };
  await order({ type: 'save', kind: 'workshop-setup', id: 'current', data: { plan } });
  await order({ type: 'setUp', activity: 'workshop' });

  // The server comes after the app, which would have no voices had it asked before they were wanted.
  const say = await hall.installVoice();
  await say(`A suggestion: ${WORDS}.`);
  await laptop.fallsSilent();
  const once = spokenSince(0);
  await show.button('Settings').click();
  await show.dialog.getByLabel('Speak the calls').check();
  await show.button('Close').click();
  await expect.poll(() => show.operator.evaluate(() => speechSynthesis.getVoices().length), SLOWLY).toBeGreaterThan(0);
  await show.shoot('voice');
  const start = laptop.now;
  await show.go('Begin');
  await hearsSpeech(start);
  await musicIsBack();

  await test.step('a call is spoken once, and the music dips under it', async () => {
    const from = laptop.now;
    await suggest(WORDS);
    await hearsSpeech(from);
    await show.advance(1000);
    await musicIsBack();
    expect(spokenSince(from) / once).toBeGreaterThan(0.6);
    expect(spokenSince(from) / once).toBeLessThan(1.5);
    const speech = speechIn(from);
    const under = laptop
      .levels(MUSIC, from)
      .filter((_, at) => speech[at])
      .sort((a, b) => a - b);
    expect(under[under.length >> 1]).toBeCloseTo(FULL / 5, 1);
  });

  await test.step('Hold cuts a long call short, and Resume does not bring it back', async () => {
    const from = laptop.now;
    await suggest('777777777 888888888 999999999');
    await hearsSpeech(from);
    await show.audience.keyboard.press('Escape');
    await laptop.fallsSilent();
    await show.go('Resume');
    const held = laptop.now;
    await musicIsBack();
    // The whole of it is about ten times as long.
    expect(spokenSince(from) / once).toBeLessThan(4);
    expect(spokenSince(held)).toBe(0);
  });
});
