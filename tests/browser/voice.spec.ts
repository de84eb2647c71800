import { expect, test } from '../support/browser';

const ONLINE = { name: 'Cloud', lang: 'en-GB', localService: false, default: true };
const FRENCH = { name: 'Amélie', lang: 'fr-FR', localService: true, default: false };
const ENGLISH = { name: 'Daniel', lang: 'en-US', localService: true, default: false };

/** A headless browser has no voices, so this stands in for the system's. A real one is heard in tests/desktop. */
function installVoices(voices) {
  window.said = [];
  window.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
  Object.defineProperty(window, 'speechSynthesis', {
    value: {
      voices,
      getVoices() {
        window.hasListed = true;
        return this.voices;
      },
      speak({ voice, text, onend }) {
        window.said.push(`${voice.name}: ${text}`);
        queueMicrotask(onend);
      },
      cancel() {},
    },
  });
}

test('one page speaks, with an offline voice or not at all, and a phone announces the same', async ({ show }) => {
  const pages = [show.audience, show.operator];
  for (const page of pages) {
    await page.addInitScript(installVoices, [ONLINE, FRENCH]);
    await page.reload();
  }
  const { operator, audience } = show;
  await show.setUp('Cardenio', ['Ines', 'Kofi', 'Wren', 'Mei']);
  const phone = await show.seat('Ines');
  expect(await operator.evaluate(() => window.hasListed)).toBeUndefined();
  await show.button('Settings').click();
  await show.dialog.getByLabel('Speak the calls').check();
  await show.button('Close').click();
  const warning = operator.getByText('no English voice that works offline');
  await expect(warning).toBeVisible();
  await show.inspect('no-voice');
  await show.go('Begin');
  const calls = phone.getByRole('log', { name: 'Calls' });
  await expect(calls).toHaveText('We present The History of Cardenio.');

  await operator.evaluate((voice) => {
    speechSynthesis.voices.push(voice);
    speechSynthesis.onvoiceschanged();
  }, ENGLISH);
  await show.go('Show the first scene card');
  await expect(calls.getByRole('paragraph')).toHaveCount(4);
  const announced = await calls.getByRole('paragraph').allTextContents();
  await expect.poll(() => operator.evaluate(() => window.said)).toEqual(announced.map((text) => `Daniel: ${text}`));
  expect(await audience.evaluate(() => [window.said, window.hasListed])).toEqual([[], undefined]);
  await show.button('Settings').click();
  await expect(show.dialog.getByLabel('Speak the calls')).toBeChecked();
  await expect(warning).toBeHidden();
  await show.order({ type: 'changeSettings', changes: { soundDevice: 'hall' } });
  await expect(show.dialog.getByText('Spoken calls ignore')).toHaveCount(1);
  await show.shoot('voice-settings');
  await show.order({ type: 'changeSettings', changes: { soundDevice: '' } });

  await show.dialog.getByLabel('Language', { exact: true }).selectOption('fr');
  await expect(audience.locator('html')).toHaveAttribute('lang', 'fr');
  await show.advance(500);
  await show.order({ type: 'go' });
  await expect.poll(() => operator.evaluate(() => window.said.at(-1))).toMatch(/^Amélie: /);
});
