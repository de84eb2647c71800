import { readFileSync } from 'node:fs';
import { expect, test } from '../../support/browser';
import { expectAccessible } from '../../support/checks/inspect';
import { scratchFolder } from '../../support/scratch';

const NAMES = ['Ines', 'Kofi', 'Priya', 'Wren'];
const MISSIONS = ['Get someone to sing', 'Make everyone sit down', 'Steal a <b>shoe</b>'];

const saved = (show, kind) => show.stage.library.all({ kind }).map(({ data }) => data);
const titles = (show) => show.operator.getByRole('grid', { name: 'Beats' }).locator('.row-title');
const inDialog = (show, name) => show.dialog.getByRole('button', { name, exact: true });
const fold = (show, title) => show.operator.getByRole('button', { name: new RegExp(`^${title} `, 'i') });
const field = (show, label) => show.dialog.getByLabel(label, { exact: true });
const chosen = (show) => show.operator.getByRole('region', { name: 'The chosen game' }).getByRole('heading');

async function paste({ operator }, text) {
  await operator.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await operator.keyboard.press('ControlOrMeta+v');
}

async function inspect(show, name) {
  const { operator } = show;
  await show.shoot(name, { operator });
  await expectAccessible(operator, name);
  const scrollbars = await operator.evaluate(() =>
    [...document.querySelectorAll(document.querySelector('dialog') ? 'dialog, dialog *' : 'main *')]
      .filter((one) => one.scrollHeight > one.clientHeight + 1 && /auto/.test(getComputedStyle(one).overflowY))
      .map((one) => one.className),
  );
  expect.soft(scrollbars.length, `${name} scrolls in ${scrollbars}`).toBeLessThan(2);
}

/** Text goes wherever the keyboard is, so a field that did not take it by itself costs a press. Returns the presses. */
async function buildTheMole(show) {
  const { operator } = show;
  let presses = 0;
  async function press(target, thenField, text) {
    presses += 1;
    await target.click();
    if (!thenField) return;
    await expect(field(show, thenField)).toBeFocused();
    await operator.keyboard.insertText(text);
  }
  await press(show.button('New game'), 'Name of the game', 'The Mole');
  await press(field(show, 'Title'), 'Title', 'The scene');
  await show.shoot('editor-new', { operator });
  await press(show.button('Add a role'), 'Name of the role', 'Mole');
  await press(field(show, 'Who has it is a secret'));
  await press(show.button('Add a prompt'), 'What it is', 'A mission');
  await expect(show.dialog).toContainText('Beat 1 draws “A mission”, but has no deck with cards in it.');
  await inspect(show, 'editor-prompt');
  await press(show.button('New deck'), 'Cards, a line to each', MISSIONS.join('\n'));
  await show.shoot('editor-deck', { operator });
  await press(inDialog(show, 'Done'));
  await press(fold(show, 'Clock'));
  await press(field(show, 'Counts down'));
  await press(show.dialog.getByLabel('End with a wrap'));
  await expect(show.dialog.locator('.preview')).toContainText('3:00');
  await show.shoot('editor-clock', { operator });
  await press(show.button('Add a beat'), 'Title', 'Accuse');
  await press(fold(show, 'Clock'));
  await press(field(show, 'Counts down'));
  await press(field(show, 'Length'), 'Length', '1');
  await press(field(show, 'After this beat, reveal every secret'));
  await press(inDialog(show, 'Done'));
  return presses;
}

/** Plays with a phone each, and checks that the reveal names the one player who was told. */
async function playTheMole(show) {
  await show.go();
  const phones = [];
  for (const name of NAMES) phones.push(await show.seat(name));
  await show.goUntil('Signal the wrap');
  const cards = [];
  for (const phone of phones) {
    await phone.getByRole('button', { name: 'See the secret' }).tap();
    cards.push(await phone.getByRole('region', { name: 'The secret' }).innerText());
  }
  const mole = cards.findIndex((card) => card.includes('You are the Mole'));
  const mission = MISSIONS.find((one) => cards[mole].includes(one));
  expect(mission).toBeDefined();
  const others = cards.filter((_, place) => place !== mole);
  expect(others).toEqual(Array(3).fill(others[0]));
  expect(others[0]).toContain('You are not the Mole');
  await show.goUntil('Reveal all');
  const elsewhere = [
    ...phones.filter((_, place) => place !== mole).map(({ heard }) => heard.join()),
    await show.audience.locator('body').textContent(),
    await show.operator.locator('body').textContent(),
  ];
  for (const text of elsewhere) {
    expect(text).not.toContain(mission);
    expect(text).not.toMatch(/"role":"mole"|"isTheirs":true/i);
  }
  await show.go('Reveal all');
  await expect(show.audience.locator('.room')).toContainText(NAMES[mole]);
  await expect(show.audience.locator('.room')).toContainText(mission);
  await show.goUntil();
  for (const phone of phones) await phone.close();
}

test('The Mole is built, played, shared as a file and played in an empty data folder', async ({ show }) => {
  test.slow();
  const { operator } = show;
  await show.setUp('Games', NAMES);
  await expect(chosen(show)).toHaveText('Harold');
  await inspect(show, 'setup');
  expect(await buildTheMole(show)).toBeLessThanOrEqual(16);
  const [download] = await Promise.all([operator.waitForEvent('download'), show.button('Share as a file').click()]);
  const file = {
    name: download.suggestedFilename(),
    mimeType: 'text/plain',
    buffer: readFileSync(await download.path()),
  };
  expect(saved(show, 'structure')[0].beats).toMatchObject([
    { who: { kind: 'everyone' }, clock: { kind: 'down', seconds: 180, wrapSeconds: 30 } },
    { clock: { kind: 'down', seconds: 60 }, reveals: true },
  ]);
  await playTheMole(show);

  await show.restart(scratchFolder());
  await show.order({ type: 'openShare', name: file.name, text: file.buffer.toString() });
  await show.button('Bring it in').click();
  await show.setUp('Games', NAMES);
  await operator.getByLabel('Find a game').fill('the mole');
  await operator.keyboard.press('Enter');
  await expect(chosen(show)).toHaveText('The Mole');
  await operator.getByLabel('Find a game').blur();
  await playTheMole(show);
});

test('a beat is given a Sheepskin and a partner, and one player practises with it', async ({ show }) => {
  const { operator, audience } = show;
  await show.setUp('Games', ['Ines']);
  await show.button('New game').click();
  await operator.getByRole('button', { name: /^Sheepskin/ }).click();
  await operator.getByLabel('One player is dealt a Sheepskin').check();
  await operator.getByLabel('Its phrases').selectOption('western');
  await operator.getByLabel('The app speaks a partner’s lines from').selectOption('partners-lines');
  await show.shoot('editor-sheepskin', { operator });
  await show.button('Done').click();
  await show.go('Begin');
  await show.go('Places for');
  await expect(audience.locator('.room')).toContainText('Ines has the Sheepskin');
  await show.go('Start');
  await operator.locator('.parchment').click();
  await expect(audience.locator('.room')).toContainText('line 2 of 19');
  await operator.keyboard.press('l');
  await expect(operator.locator('.parchment')).toContainText('Saddle up, for…');
  await expect(audience.locator('.room')).not.toContainText('Saddle up');
  await show.inspect('sheepskin-laptop');
  const phone = await show.seat('Ines');
  await expect(phone.getByText('Saddle up, for…')).toBeVisible();
  await expect(operator.locator('.parchment')).toHaveCount(0);
  await show.shoot('sheepskin-phone', { phone, operator });
});

test('clumsy hands lose nothing, and what is deleted is put back after a restart', async ({ show }) => {
  test.slow();
  const { operator } = show;
  await show.setUp('Games', NAMES);
  await show.button('Edit').dblclick();
  await fold(show, 'Who').dblclick();
  await inspect(show, 'editor-harold');
  await operator.keyboard.press('Escape');
  expect(saved(show, 'structure')).toEqual([]);
  for (const title of ['Invocation', 'Pattern game']) {
    await operator.getByRole('button', { name: /^Harold Long/ }).click();
    await show.button('Edit').click();
    await field(show, 'Title').fill(title);
    await inDialog(show, 'Done').dblclick();
  }
  await expect.poll(() => saved(show, 'structure').map(({ name }) => name)).toEqual(['Harold', 'Harold 2']);

  await show.button('New game').dblclick();
  await field(show, 'Name of the game').fill('Lost Property');
  await field(show, 'Title').click();
  await paste(show, `1. The desk\n\n- The chase\n${'x'.repeat(61)}`);
  await show.button('Add these beats').click();
  await expect(show.dialog).toContainText('Line 4 is too long. A title can have up to 60 letters.');
  await operator.keyboard.press('Escape');
  await show.button('Paste a list').click();
  await expect(field(show, 'Titles, a line to each beat')).toHaveValue(/The chase/);
  await field(show, 'Titles, a line to each beat').fill('1. The desk\n\n- The chase\nHome');
  await show.button('Add these beats').dblclick();
  await expect(titles(show)).toHaveText(['The desk', 'The chase', 'Home']);

  await show.button('Add a prompt').dblclick();
  await field(show, 'What it is').fill('What was lost');
  await field(show, 'Who sees it').selectOption('Everyone but a guesser');
  await field(show, 'If nothing comes, draw from').selectOption('objects');
  await show.button('Edit the deck').click();
  await field(show, 'Cards, a line to each').fill('A tuba');
  await operator.keyboard.type('\nA canoe\n');
  await operator.keyboard.press('Escape');
  await field(show, 'The secret').check();
  await expect(show.dialog.locator('.preview')).toContainText(/A tuba|A canoe/);
  await inspect(show, 'editor-guessing');
  await fold(show, 'Who').click();
  await field(show, 'A few, cast fairly').check();
  await field(show, 'Some begin, and the rest trickle in').check();
  await field(show, 'At least').fill('5');
  await expect(show.dialog).toContainText('Beat 1 needs 5 players, and 4 are here.');
  await show.shoot('editor-who', { operator });
  await show.button('Copy the beat').dblclick();
  await show.button('Move later').click();
  await operator.keyboard.press('Control+z');
  await expect(titles(show)).toHaveText(['The desk', 'The desk 2', 'The chase', 'Home']);
  await show.button('Remove the beat').dblclick();
  await inDialog(show, 'Done').click();
  await expect(operator.locator('.setup-problem')).toHaveText('Beat 1 needs 5 players, and 4 are here.');
  await show.button('Decks').click();
  await inspect(show, 'decks');
  await inDialog(show, 'Delete').dblclick();
  await operator.keyboard.press('Escape');
  await show.button('Delete').dblclick();
  await expect(chosen(show)).toHaveText('Harold');
  await show.caughtUp();

  await show.restart();
  await show.setUp('Games');
  await show.button('Put one back').click();
  await show.button('Put back “Lost Property”').dblclick();
  await show.button('Decks').click();
  await inDialog(show, 'Put one back').click();
  await show.button('Put back “Objects”').click();
  await expect(field(show, 'Cards, a line to each')).toHaveValue('A tuba\nA canoe');
  await inDialog(show, 'Done').click();
  await show.shoot('setup-own', { operator });
  await show.button('Edit').click();
  await show.button('Put a beat back').click();
  await show.button('Put back “The desk 2”').click();
  await expect(titles(show)).toHaveText(['The desk', 'The desk 2', 'The chase', 'Home']);
  await expect(fold(show, 'Prompts')).toContainText('What was lost (secret)');
  await expect(fold(show, 'Roles')).toHaveText(/Guesser$/);
  expect(saved(show, 'structure')).toHaveLength(3);
});
