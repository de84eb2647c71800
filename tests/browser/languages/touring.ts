import { presetChoices } from '../../../electron/stage/setup/presets';
import { inLanguage, t } from '../../../shared/words/words';
import { expect } from '../../support/browser';
import { lastRevisionOf } from '../../support/checks/last-revision';
import { skipAhead } from '../../support/hurry';
import { until } from '../../support/until';

export const NAMES = ['Ines', 'Tomasz', 'Priya', 'Yusuf', 'Wren', 'Odile'];
export const TROUPE = 'Zanni';

export const worded = (language, id, values) => inLanguage(language, () => t(id, values));
export const expectLanguage = (page, language) => expect(page.locator('html')).toHaveAttribute('lang', language);

/** `language` is the room's. */
export async function keepTroupe(show, language) {
  const people = NAMES.map((name) => ({ id: name.toLowerCase(), name, isHere: true }));
  await show.order({ type: 'save', kind: 'troupe', id: 'ours', data: { name: TROUPE, people, language } });
  await show.order({ type: 'changeSettings', changes: { troupe: 'ours' } });
}

/** `preset` is the start of a ready plan's or structure's title, in English. */
export async function setUp(show, { activity, evening, preset }) {
  await show.order({ type: 'setUp', activity, evening });
  if (!preset) return;
  const choices = inLanguage('en', () => presetChoices(show.stage, show.stage.navigation.settingUp));
  await show.order({
    type: 'choosePreset',
    activity,
    preset: choices.find(({ title }) => title.startsWith(preset)).id,
  });
}

export async function takeSeat(phone, language) {
  await phone.getByRole('button', { name: 'Priya', exact: true }).tap();
  await phone.getByRole('button', { name: worded(language, 'Yes, that’s me') }).tap();
  await expect(phone.getByRole('button', { name: worded(language, 'Not me') })).toBeVisible();
}

/** Two moments are of a kind when the game on stage is in the same state, or a plan at the same sort of block. */
function kindOfMoment({ games: { host, guest, score } }) {
  const { activity, state } = guest ?? host;
  return JSON.stringify([
    activity.id,
    state.value,
    state.context.current?.block?.kind,
    guest ? null : score?.state.value,
  ]);
}

/** Presses GO until the run ends, and calls `visit` at each new kind of moment. `besideGo` may give a move to make instead. */
export async function playThrough(show, visit, { seconds = 45, besideGo, seen = new Set() } = {}) {
  skipAhead(show.stage, 500);
  await show.order({ type: 'go' });
  for (let press = 0; ; press++) {
    expect(press, 'GO ends the run').toBeLessThan(400);
    const { run } = show.stage.live;
    const kind = kindOfMoment(run);
    if (!seen.has(kind) || run.hasEnded) await visit(run);
    seen.add(kind);
    await show.caughtUp();
    if (run.hasEnded) return;
    skipAhead(show.stage, seconds * 1000);
    const { activity, state } = run.games.host;
    const command = besideGo?.(state);
    if (!run.hasEnded) await show.order(command ? { type: 'act', activity: activity.id, command } : { type: 'go' });
  }
}

const PARTS = { operator: 'main > :not(.unseen)', audience: '.room .slide', player: '.phone', remote: '.phone' };

/** Waits until a page shows the last view that it was sent. */
export async function caughtUp(show, role, page) {
  const isCaughtUp = async () =>
    Number(await page.evaluate(() => document.documentElement.dataset.revision)) >= lastRevisionOf(show.stage, role);
  await until(isCaughtUp, `the ${role} has the last view`);
  await page.locator(PARTS[role]).first().waitFor();
}

/** All that a page shows, or says to a screen reader. */
export const textsOn = (page) =>
  page.evaluate(() => {
    const NAMING = ['aria-label', 'aria-description', 'aria-valuetext', 'title', 'placeholder', 'alt', 'label'];
    const texts = [...document.body.querySelectorAll(':not(script, style)')]
      .filter((element) => (element.closest('select') ?? element).checkVisibility())
      .flatMap((element) => [
        ...NAMING.map((name) => element.getAttribute(name) ?? ''),
        ...[...element.childNodes].map((node) => (node.nodeType === Node.TEXT_NODE ? node.data : '')),
        element.matches('textarea, input[type=text], input:not([type])') ? element.value : '',
      ]);
    const lines = [document.title, ...texts].flatMap((text) => text.replace(/[\u200e\u2068\u2069]/g, '').split('\n'));
    return [...new Set(lines.map((line) => line.trim()))].filter(Boolean);
  });
