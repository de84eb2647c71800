import { expect, test } from '../../support/browser';
import { expectAccessible } from '../../support/checks/inspect';
import { readPdf } from '../../support/checks/pdf';

const LONG_CARD = 'a most lamentable and exceedingly tangled misunderstanding overtakes the household, '
  .repeat(4)
  .slice(0, 300);
const LONG_WORD = 'Honorificabilitudinitatibus'.repeat(3).slice(0, 60);
const longName = (start) => `${start} of the Most Ancient and Honourable House of Winterbourne`.slice(0, 60);
const TWELVE = [LONG_WORD, 'عبد الرحمن بن خالد', '李小龍和他的朋友們', ...'ABCDEFGHI'.split('').map(longName)];

test('every state fits and is accessible, with twelve players and the longest text', async ({ show }) => {
  test.slow();
  const act = (command) => show.order({ type: 'act', activity: 'cardenio', command, allowAnyway: true });
  const context = () => show.stage.live.run.games.host.state.context;
  const characters = TWELVE.map((name) => ({ name, note: LONG_CARD.slice(0, 80) }));
  await show.order({
    type: 'save',
    kind: 'cardenio-setup',
    id: 'current',
    data: { title: longName('The Tale'), plannedScenes: 1, cast: { name: '', characters, spares: [] } },
  });
  await show.inspect('long-home');
  await show.setUp('Cardenio', TWELVE);
  await show.inspect('long-setup');
  await show.go();
  await show.inspect('long-company');
  await show.go();
  await act({ type: 'chooseCard', text: LONG_CARD });
  await show.inspect('long-card');
  await show.go('Start scene I');
  await act({ type: 'startFight' });
  await act({ type: 'nameFighters', fighters: ['c1', 'c4'], coward: null });
  await show.inspect('long-fight');
  await show.go('End the fight');
  await show.go('Signal the wrap');
  await show.inspect('long-wrap');
  await act({ type: 'startFight' });
  await act({ type: 'nameFighters', fighters: ['c1', 'c4'], coward: null });
  await show.advance(60_000);
  await show.inspect('long-may-finish');
  await act({ type: 'callFinish' });
  await show.inspect('long-finish-it');
  for (const card of ['howToPlay', 'test']) {
    await show.order({ type: 'showCard', card });
    await show.inspect(`long-${card}`);
  }
  await show.order({ type: 'showCard', card: null });
  await show.order({ type: 'message', text: LONG_CARD });
  await show.inspect('long-message');
  await show.order({ type: 'message', text: '' });
  await show.order({ type: 'hold' });
  await show.inspect('long-hold');
  await show.goUntil(/Call the vote/);
  await act({ type: 'jot', scene: 1, text: LONG_CARD });
  await show.inspect('long-interlude');
  await show.go();
  await show.inspect('long-vote');
  await show.goUntil(/Enter/);
  await show.go();
  await show.inspect('long-entrance');
  await show.goUntil(/Signal the wrap/);
  await act({ type: 'wedding', couple: ['c1', 'c4'] });
  await show.inspect('long-wedding');
  await act({ type: 'handOn', to: context().scenes.at(-1).appearances.at(-1).player, isHurried: true });
  await show.inspect('long-hand-on');
  await show.advance(15_000);
  await show.inspect('long-all-on');
  await show.goUntil(/Curtain call/);
  await act({ type: 'remember', player: context().roster[0].id, text: LONG_CARD });
  await show.inspect('long-writing');
  await show.go('Show line 1');
  await show.inspect('long-line');
  await show.go('Curtain call');
  await show.inspect('long-curtain');
});

test('the console fits 1280×720 without scrolling, with twelve in a fight in the Final', async ({ show }) => {
  await show.setUp('Cardenio', 'Ines Tomasz Priya Yusuf Wren Odile Kofi Mei Arlo Sana Bruno Lise'.split(' '));
  const scrolling = () =>
    show.operator
      .locator('main, .console-column')
      .evaluateAll((parts) =>
        parts.filter((part) => part.scrollHeight > part.clientHeight).map((part) => part.className),
      );
  for (const label of [
    /Signal the wrap/,
    /End scene/,
    /Start scene II/,
    /Most agree/,
    /Start the Final/,
    /Enter/,
    /Signal the wrap/,
  ]) {
    await show.goUntil(label);
    expect(await scrolling(), String(label)).toEqual([]);
  }
  await show.operator.keyboard.press('f');
  await expect(show.goButton).toContainText('End the fight');
  await show.shoot('twelve');
  expect(await scrolling()).toEqual([]);
});

test('bad names get a message, and what was typed survives a reload', { tag: '@tour' }, async ({ show }) => {
  const { operator } = show;
  await show.setUp('Cardenio', ['Ines', 'Kofi', 'ines']);
  await expect(operator.getByText('Two players are called ines. Add an initial')).toBeVisible();
  await operator.getByLabel('Name 3').fill('Ines B');
  await show.goButton.click();
  await expect(operator.getByText('needs at least 4 players. Add 1 more.')).toHaveCount(2);
  await operator.reload();
  await expect(operator.getByLabel('Name 3')).toHaveValue('Ines B');
  await show.advance(500);
  await operator.getByLabel('Add names').fill('Wren');
  await show.goButton.click();
  await expect(operator.locator('.bars')).toContainText('Wren');
});

test('keys stay out of text fields, Space is GO and not the focused button, and Esc closes a dialog before it holds', async ({
  show,
}) => {
  const { operator, audience } = show;
  await show.goUntil(/Signal the wrap/);
  await operator.keyboard.press('m');
  await show.advance(500);
  await operator.keyboard.type('b. f');
  await operator.keyboard.press('PageDown');
  await expect(show.dialog.getByLabel('Message')).toHaveValue('b. f');
  await operator.keyboard.press('Escape');
  await expect(operator.getByRole('dialog')).toHaveCount(0);
  await expect(show.goButton).toContainText('Signal the wrap');

  await show.button('Start a fight').focus();
  await operator.keyboard.down('Space');
  await expect(show.goButton).toContainText('End scene I');
  await show.advance(500);
  await operator.keyboard.down('Space');
  await operator.keyboard.up('Space');
  await expect(operator.getByText('GO is being held down')).toBeVisible();
  await expect(show.button('Undo “Signal the wrap”')).toBeVisible();

  await audience.keyboard.press('Control+z');
  await expect(show.goButton).toContainText('Signal the wrap');
  await operator.keyboard.press('Shift+ArrowLeft');
  await expect(show.goButton).toContainText('End scene I');
  await audience.keyboard.press('F5');
  await expect(audience.getByText('We hold here')).toBeVisible();
  await operator.keyboard.press('?');
  await expect(show.dialog).toContainText('Record a death');
  await operator.keyboard.press('Escape');
  await show.button('Help').click();
  await show.button('All the keys').click();
  await expect(show.dialog).toContainText('Record a death');
});

test('every form in a scene can be reached by its key, and passes axe', async ({ show }) => {
  const { operator } = show;
  async function tryKeys(keys) {
    for (const key of keys) {
      await operator.keyboard.press(key);
      await expect(show.dialog).toBeVisible();
      await show.shoot(`form-${encodeURIComponent(key)}-${keys.length}`, { operator });
      await expectAccessible(operator, `the form under ${key}`);
      await operator.keyboard.press('Escape');
      await expect(operator.getByRole('dialog')).toHaveCount(0);
    }
  }
  await show.setUp('Cardenio');
  await tryKeys(['p', 'l', 'i', ',', '?']);
  await show.goUntil(/Start scene I/);
  await tryKeys(['c', 't', 'q', 'a', 'n', 'm', 'Home']);
  await show.goUntil(/Enter/);
  await tryKeys(['d', 'e', 's', 'v', 'k', 'u']);
});

test('a form that is being typed in outlives the end of the scene', async ({ show }) => {
  await show.goUntil(/Signal the wrap/);
  await show.operator.keyboard.press('v');
  await show.dialog.getByLabel('What has been poisoned').fill('the wine');
  await show.order({ type: 'act', activity: 'cardenio', command: { type: 'endScene' } });
  await expect(show.operator.locator('.transport')).toContainText('Start scene II');
  await show.operator.keyboard.press('Enter');
  await expect(show.operator.getByText('Scene II · Places')).toBeVisible();
  await show.button('More').click();
  await expect(show.button('Poison (1)')).toBeVisible();
});

test('closing a form keeps what was typed, Done saves it, and a saved line can be corrected', async ({ show }) => {
  const { operator, audience, dialog } = show;
  const press = (key) => operator.keyboard.press(key);
  const click = (name) => show.advance(500).then(() => operator.getByRole('button', { name, exact: true }).click());
  await show.goUntil(/Start scene II/);
  for (const [key, label] of [
    ['n', 'Note'],
    ['m', 'Message'],
    ['t', 'In which…'],
    ['q', 'Name'],
    ['x', /What happened/],
  ]) {
    await press(key);
    await dialog.getByLabel(label, { exact: true }).fill('They fled to the mill');
    await press('Escape');
    await expect(dialog).toHaveCount(0);
    await press(key);
    await expect(dialog.getByLabel(label, { exact: true })).toHaveValue('They fled to the mill');
    await press(key === 'x' ? 'Enter' : 'Escape');
    await expect(dialog).toHaveCount(0);
  }
  await expect(audience.getByText('They fled to the mill')).toBeVisible();
  await show.order({
    type: 'act',
    activity: 'cardenio',
    command: { type: 'addCharacter', name: 'Osric', note: '', claimant: null },
  });
  await expect(show.button('Print a name tag')).toBeVisible();
  await show.shoot('story-card');
  await press('p');
  await dialog.getByLabel('Print', { exact: true }).selectOption('Osric');
  await show.advance(500);
  const tag = await show.printed('Print or save as PDF', 'tag');
  expect((await readPdf(tag)).pages).toEqual(['Osric']);
  await press('Escape');

  await show.goUntil(/Enter/);
  await show.shoot('trickle-in');
  await show.goUntil(/Curtain call/);
  await press('t');
  await dialog.getByLabel('The line').fill('"Alas, a gaot"');
  await click('Done');
  await expect(show.goButton).toContainText('Show line 1 of 1');
  await press('t');
  await expect(dialog.getByLabel('The line')).toHaveValue('');
  await expect(dialog).not.toContainText('gaot');
  await show.shoot('lines', { operator });
  await click('Correct');
  await expect(operator.getByLabel('The corrected line')).toHaveValue('"Alas, a gaot"');
  await operator.getByLabel('The corrected line').fill('"Alas, a goat"');
  await press('Enter');
  await expect(operator.getByRole('dialog')).toHaveCount(1);
  await press('Escape');
  await show.go('Show line 1');
  await expect(audience.getByText('“Alas, a goat”', { exact: true })).toBeVisible();
});

test('with no sheets printed, one key has GO turn the lines', async ({ show }) => {
  await show.goUntil(/Signal the wrap/);
  await show.operator.keyboard.press('y');
  await expect(show.goButton).toContainText('Line 2');
});

test('when the host dies the room’s clock keeps counting, and only the operator is told', async ({ show }) => {
  await show.goUntil(/Signal the wrap/);
  await show.stop();
  await expect(show.operator.getByText('cannot be reached')).toBeVisible();
  const timer = show.audience.getByRole('timer');
  await expect(timer).not.toHaveText(await timer.textContent());
  await expect(show.audience.locator('main')).toHaveText(/^Scene I\d:\d\dIn whicha grievance is aired/);
  await show.start();
  await expect(show.goButton).toContainText('Resume');
});

test('a cue is really played, once, and not when muted', async ({ show }) => {
  await show.operator.evaluate(() => {
    const { start } = OscillatorNode.prototype;
    window.pitches = [];
    OscillatorNode.prototype.start = function (when) {
      window.pitches.push(Math.round(this.frequency.value));
      start.call(this, when);
    };
  });
  await show.goUntil(/Signal the wrap/);
  const pitches = () => show.operator.evaluate(() => window.pitches);
  await expect.poll(pitches).toEqual([523, 1443, 784, 2164]);
  await show.order({ type: 'changeSettings', changes: { isMuted: true } });
  await show.go();
  await show.go();
  expect(await pitches()).toHaveLength(4);
});

for (const [paper, size] of [
  ['A4', /^59[456] x 84[123]$/],
  ['Letter', /^612 x 792$/],
]) {
  test(`the pack prints on ${paper}: rules on one page, a sheet to a page, tags and cards`, async ({ show }) => {
    const { operator } = show;
    await show.setUp('Cardenio');
    await operator.keyboard.press(',');
    await show.dialog.getByLabel(paper).click();
    await expect(show.dialog.getByLabel(paper)).toBeChecked();
    await show.shoot('settings', { operator });
    await operator.keyboard.press('Escape');
    await expect(show.dialog).toHaveCount(0);
    await operator.keyboard.press('p');
    await show.dialog.getByLabel('Scene cards').check();
    const path = await show.printed('Print or save as PDF', `pack-${paper}`);
    await expect(operator.locator('.paper')).toBeHidden();
    const { pages, size: printedSize } = await readPdf(path);
    expect(printedSize).toMatch(size);
    expect(pages).toHaveLength(1 + 8 + 1 + 5);
    expect(pages[0]).toMatch(/How to play.*Dave Seidman-Joria/s);
    for (const sheet of pages.slice(1, 9))
      expect([/Yes, and/g, /Nay, because/g, /Make haste/g].map((words) => sheet.match(words).length)).toEqual([
        9, 3, 1,
      ]);
  });
}

test('one-screen mode says when it covers the phrases, which turn and skip by their keys', async ({ show }) => {
  const { operator } = show;
  const covers = operator.getByText('The phrases are behind this picture');
  await show.button('One-screen mode').click();
  await show.goUntil('Start scene I');
  await expect(covers).toBeHidden();
  await show.go();
  await expect(covers).toBeVisible();
  for (const key of ['o', ']']) await operator.keyboard.press(key);
  await expect(operator.getByText('line 2 of 19')).toBeVisible();
  await operator.keyboard.press('9');
  await expect(operator.getByText('line 19 of 19')).toBeVisible();
});
