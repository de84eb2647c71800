import { networkInterfaces } from 'node:os';
import { LANGUAGE_NAMES, STRETCHED } from '../../../shared/words/languages';
import { isPlainEnglish } from '../../contract/plain-english';
import { probe as raven } from '../../contract/probes/raven';
import { expect, test } from '../../support/browser';
import { expectControlsToFit } from '../../support/checks/controls-fit';
import { expectToFit, expectToFitPhone } from '../../support/checks/inspect';
import { caughtUp, keepTroupe, NAMES, playThrough, setUp, TROUPE, takeSeat, textsOn, worded } from './touring';

test.use({ locale: STRETCHED });

// What follows these would show nothing new.
const adjourn = (state) => state.matches('recess') && { type: 'adjourn' };
const finishAtInterval = ({ context }) => context.current?.block.kind === 'break' && { type: 'finish' };

const RUNS = {
  cardenio: { activity: 'cardenio', seconds: 150 },
  harold: { activity: 'structures', preset: 'Harold' },
  raven: { activity: 'raven', besideGo: raven.besideGo, seconds: 5 },
  courtroom: { activity: 'courtroom', besideGo: adjourn },
  workshop: { activity: 'workshop', evening: 'workshop' },
  show: { activity: 'workshop', evening: 'show', besideGo: finishAtInterval },
  match: { activity: 'workshop', evening: 'show', preset: 'A match', seconds: 240, besideGo: finishAtInterval },
};

const everyDay = Array.from({ length: 365 }, (_, day) => Date.UTC(2025, 0, day));
/** `Intl` writes dates in English for the stretched language. */
const DATE_WORDS = ['long', 'short'].flatMap((length) =>
  [{ weekday: length }, { month: length }].flatMap((part) =>
    everyDay.map(new Intl.DateTimeFormat('en-GB', part).format),
  ),
);
const AS_THEY_ARE = new Set([...NAMES, TROUPE, ...Object.values(LANGUAGE_NAMES), ...DATE_WORDS]);

async function expectPageToFit(role, page, name) {
  if (role === 'audience') return expectToFit(page, name);
  await expectControlsToFit(page, name);
  if (role !== 'operator') await expectToFitPhone(page, name);
}

test('in a stretched language every screen fits, and none has plain English', async ({ show }) => {
  test.slow();
  const { operator, audience, dialog } = show;
  const button = (id, page = operator) => page.getByRole('button', { name: worded(STRETCHED, id), exact: true });
  const english = new Map();
  const asTheyAre = [...AS_THEY_ARE, show.folder, ...Object.keys(networkInterfaces())];
  const screens = new Set();
  let count = 0;

  async function look(title, pages = { operator }) {
    const name = `${String(++count).padStart(3, '0')}-${title}`;
    await Promise.all(
      Object.entries(pages).map(async ([role, page]) => {
        await caughtUp(show, role, page);
        const texts = await textsOn(page);
        const screen = `${role} ${texts}`.replace(/\d/g, '');
        if (screens.has(screen)) return;
        screens.add(screen);
        await show.shoot(name, { [role]: page });
        for (const text of texts) if (isPlainEnglish(text, asTheyAre)) english.set(text, `${name} ${role}`);
        await expectPageToFit(role, page, `${name}-${role}`);
      }),
    );
  }
  async function lookInDialog(title, key) {
    await operator.keyboard.press(key);
    await dialog.waitFor();
    await look(title);
    await operator.keyboard.press('Escape');
    await dialog.waitFor({ state: 'hidden' });
  }
  async function lookAtTabs(title) {
    await operator.locator('.archive').waitFor();
    for (const tab of await operator.locator('.archive-top label').all()) {
      await tab.click();
      await look(title);
    }
    await show.order({ type: 'goHome' });
  }

  await keepTroupe(show);
  const door = await show.enablePhones();
  const [player, remote] = await Promise.all([show.phoneAt(door.join.url), show.phoneAt(door.remote.url)]);
  const everyone = { operator, audience, player, remote };
  await look('home', everyone);
  await lookInDialog('settings', ',');
  await lookInDialog('phones', 'j');
  await lookInDialog('timer', 'q');
  for (const choice of [{ activity: 'score' }, { activity: 'workshop', evening: 'rehearsal' }]) {
    await setUp(show, choice);
    await look('setup');
  }
  await takeSeat(player, STRETCHED);

  const seen = new Set();
  for (const [title, choice] of Object.entries(RUNS)) {
    await setUp(show, choice);
    await look(`${title}-setup`, { operator, audience, remote });
    if (title === 'workshop') {
      await button('Edit the plan').click();
      await button('Edit the plan').waitFor({ state: 'hidden' });
      await look('plan-editor');
      await lookInDialog('drills', 'd');
    }
    await playThrough(show, () => look(title, everyone), { ...choice, seen });
    if (title === 'cardenio') {
      await show.order({ type: 'markMoment' });
      await operator.keyboard.press('n');
      await operator.locator('.notebook').waitFor();
      await look('notebook');
      await operator.keyboard.press('Escape');
      await show.order({ type: 'giveNotes' });
      await look('notes', everyone);
      await show.order({ type: 'endNotes' });
    }
    await show.order({ type: 'goHome' });
  }

  await show.order({ type: 'openClass' });
  await lookAtTabs('class');
  await show.order({ type: 'openArchive' });
  await lookAtTabs('archive');
  expect(Object.fromEntries(english)).toEqual({});
});
