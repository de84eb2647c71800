import { readFileSync } from 'node:fs';
import { expect, test } from '../support/browser';
import { expectAccessible } from '../support/checks/inspect';
import { FOUR } from '../support/samples/games';
import { scratchFolder } from '../support/scratch';

const USUAL = 'Listening and scenes';

const field = (show, label) => show.operator.getByLabel(label, { exact: true });
const chosenIn = (show, label) => field(show, label).locator(':checked');
const inDialog = (show, name) => show.dialog.getByRole('button', { name, exact: true });
const titles = (show) => show.operator.getByRole('grid', { name: 'Blocks' }).locator('.row-title');
const saved = (show, kind) => show.stage.library.all({ kind }).map(({ data }) => data);
const namesOn = (show, kind) =>
  saved(show, kind)
    .map(({ name }) => name)
    .sort();

async function startClass(show, name) {
  await show.button('Troupes').click();
  await field(show, 'A new troupe or class').fill(name);
  await show.button('Start it').click();
  await expect(show.operator.locator('.troupe-picker :is(:checked, .troupe-name)')).toHaveText(name);
}

async function turnTo(show, name) {
  await field(show, 'Troupe or class').selectOption({ label: name });
  await show.caughtUp();
}

/** A class whose plan has the class's name, and opens with a block called Hello. */
async function classWithPlan(show, name) {
  await startClass(show, name);
  await field(show, 'Plan’s name').fill(name);
  await field(show, 'Title').fill('Hello');
  await expect(chosenIn(show, 'Plan')).toContainText(`Ours: ${name}`);
}

/** Saves “Lost Property”, whose one beat draws the one card of a deck of the troupe's own. */
async function saveLostProperty(show) {
  await show.order({ type: 'save', kind: 'prompt-deck', id: 'lost', data: { name: 'Lost', cards: ['A tuba'] } });
  const prompts = [{ id: 'what', label: 'What was lost', isAsked: false, deck: 'lost' }];
  const data = { name: 'Lost Property', beats: [{ id: 'desk', title: 'The desk', prompts }] };
  await show.order({ type: 'save', kind: 'structure', id: 'lost-property', data });
}

async function expectTheTuba(show) {
  await show.goUntil('End Lost Property');
  await expect(show.audience.locator('.room')).toContainText('A tuba');
}

test('a new class starts on the usual plan, and its edits leave the old class’s alone', async ({ show }) => {
  await show.editPlan();
  await classWithPlan(show, 'Tuesday');
  await startClass(show, 'Friday');
  await expect(chosenIn(show, 'Plan')).toContainText(`Ready: ${USUAL}`);
  await field(show, 'Title').fill('Good evening');
  await show.button('Remove the block').click();
  await expect(titles(show)).toHaveCount(9);

  await turnTo(show, 'Tuesday');
  await expect(chosenIn(show, 'Plan')).toContainText('Ours: Tuesday');
  await expect(titles(show)).toHaveCount(10);
  await expect(titles(show).first()).toHaveText('Hello');
  await turnTo(show, 'Friday');
  await expect(titles(show)).toHaveCount(9);
});

test('a plan that two classes use is copied by an edit, unless it is changed for both', async ({ show }) => {
  const { operator } = show;
  const line = operator.locator('.shared-plan');
  await show.editPlan();
  await classWithPlan(show, 'Tuesday');
  await expect(line).toBeHidden();
  const tuesdays = await field(show, 'Plan').inputValue();
  await startClass(show, 'Friday');
  await field(show, 'Plan').selectOption(tuesdays);
  await expect(line).toContainText('also the plan of Tuesday');
  await expectAccessible(operator, 'a shared plan');
  await field(show, 'Title').press('End');
  await operator.keyboard.type(' again');
  await expect(titles(show).first()).toHaveText('Hello again');
  await expect(line).toBeHidden();
  await expect
    .poll(() => saved(show, 'plan').map(({ name, blocks }) => `${name}: ${blocks[0].title}`))
    .toEqual(['Tuesday: Hello', 'Tuesday 2: Hello again']);

  await operator.getByRole('button', { name: /^Undo “Change/ }).click();
  await expect(field(show, 'Plan')).toHaveValue(tuesdays);
  await show.button('Change it for them too').dblclick();
  await expect(line).toContainText('Your changes are for Tuesday too.');
  await field(show, 'Title').fill('Hello, all');
  await turnTo(show, 'Tuesday');
  await expect(titles(show).first()).toHaveText('Hello, all');
  expect(namesOn(show, 'plan')).toEqual(['Tuesday']);
  // What was said and done for one class does not hold for the next.
  await expect(line).toContainText('also the plan of Friday');
  await expect(show.button('Undo an edit')).toBeDisabled();
});

test('a class that is deleted and put back has its own plan', async ({ show }) => {
  await show.editPlan();
  await classWithPlan(show, 'Tuesday');
  await classWithPlan(show, 'Friday');
  for (const [name, other] of [
    ['Friday', 'Tuesday'],
    ['Tuesday', 'Friday'],
  ]) {
    await show.button('Troupes').click();
    const row = show.dialog.locator('.troupe-row').filter({ has: show.operator.locator(`[value="${name}"]`) });
    await row.getByRole('button', { name: 'Delete' }).click();
    await show.button('Delete the troupe').click();
    await expect(chosenIn(show, 'Plan')).toContainText(`Ours: ${other}`);
    await show.button('Troupes').click();
    await show.button('Put a troupe back').click();
    await show.button(`Put back “${name}”`).click();
    await expect(chosenIn(show, 'Troupe or class')).toHaveText(name);
    await expect(chosenIn(show, 'Plan')).toContainText(`Ours: ${name}`);
    await turnTo(show, other);
    await expect(chosenIn(show, 'Plan')).toContainText(`Ours: ${other}`);
  }
});

test('Undo and Redo cross a copy, a duplicate and a deletion, each pressed twice', async ({ show }) => {
  const { operator } = show;
  const steps = [[], [USUAL], [USUAL, `${USUAL} 2`], [USUAL]];
  async function expectStep(step) {
    await expect.poll(() => namesOn(show, 'plan')).toEqual(steps[step]);
    await expect(chosenIn(show, 'Plan')).toContainText(step % 3 ? `Ours: ${steps[step].at(-1)} (` : 'Ready:');
    await expect.poll(() => saved(show, 'deleted-plan')).toHaveLength(step === 3 ? 1 : 0);
  }
  await show.editPlan();
  await show.button('Remove the block').dblclick();
  for (const tool of ['Duplicate', 'Delete']) {
    await show.button('More').click();
    await inDialog(show, tool).dblclick();
  }
  await expectStep(3);
  for (const step of [2, 1, 0]) {
    await operator.getByRole('button', { name: /^Undo “/ }).click();
    await expectStep(step);
  }
  for (const step of [1, 2, 3]) {
    await operator.getByRole('button', { name: /^Redo “/ }).click();
    await expectStep(step);
  }
  expect(saved(show, 'plan')[0].blocks).toHaveLength(9);
});

test('a structure still plays when its deck has been deleted', async ({ show }) => {
  await saveLostProperty(show);
  await show.setUp('Games', FOUR);
  await show.operator.getByRole('button', { name: /^Lost Property/ }).click();
  await show.button('Decks').click();
  await expect(field(show, 'Name of the deck')).toHaveValue('Lost');
  await inDialog(show, 'Delete').click();
  await inDialog(show, 'Done').click();
  await expect.poll(() => saved(show, 'prompt-deck')).toEqual([]);
  await show.button('Edit').click();
  await show.dialog.getByRole('button', { name: /^Prompts /i }).click();
  await expect(chosenIn(show, 'Draw from')).toHaveText('Deleted: Lost (1)');
  await inDialog(show, 'Done').click();
  await expectTheTuba(show);
});

test('a plan’s spreadsheet takes its structure and deck to an empty computer', async ({ show }) => {
  const { operator, audience } = show;
  await saveLostProperty(show);
  await show.editPlan(FOUR);
  await show.button('New plan').click();
  await show.button('Add a drill').click();
  await field(show, 'Search the library').fill('lost property');
  await show.button('Add to the plan').click();
  await show.button('Done').click();
  await show.button('Print').click();
  const [download] = await Promise.all([operator.waitForEvent('download'), show.button('Export as CSV').click()]);
  const file = { name: 'Lost.csv', mimeType: 'text/csv', buffer: readFileSync(await download.path()) };

  await show.restart(scratchFolder());
  await show.editPlan(FOUR);
  for (const _ of ['once', 'again']) {
    await show.button('Import').click();
    await show.dialog.locator('input[type=file]').setInputFiles(file);
    await show.button('Import 1 block').click();
    await expect(chosenIn(show, 'Game')).toHaveText('Lost Property');
  }
  await expect.poll(() => saved(show, 'plan')).toHaveLength(2);
  expect(namesOn(show, 'structure')).toEqual(['Lost Property']);
  expect(saved(show, 'prompt-deck')).toEqual([{ name: 'Lost', cards: ['A tuba'] }]);
  await expectTheTuba(show);
  await expect(audience.locator('.room')).toContainText('The desk');
});

test('a game block’s own set-up keeps the material that is chosen and edited in it', async ({ show }) => {
  await show.editPlan(FOUR);
  await show.button('New plan').click();
  await show.button('Add a block').click();
  await inDialog(show, 'Game').click();
  await show.button('Set up this game').click();
  await show.dialog.getByRole('radio', { name: 'Western' }).check();
  await show.button('Edit the cast').click();
  await field(show, 'Character 1').fill('Sheriff');
  await show.operator.keyboard.type(' Søren');
  await inDialog(show, 'Done').click();
  await expect(chosenIn(show, 'Cast')).toHaveText('Ours: Western');
  await expect(chosenIn(show, 'Scene deck')).toHaveText('Ready: Western');
  await inDialog(show, 'Done').click();
  await show.goUntil('Signal the wrap');
  await expect(show.audience.locator('.room')).toContainText('Sheriff Søren');
  expect(saved(show, 'cast')).toHaveLength(1);
});

test('a block’s list of games tells a ready structure from its copy', async ({ show }) => {
  await show.setUp('Games', FOUR);
  await show.button('Edit').click();
  await inDialog(show, 'Add a beat').click();
  await inDialog(show, 'Done').click();
  await show.button('Home').click();
  await show.editPlan();
  await show.button('Add a block').click();
  await inDialog(show, 'Game').click();
  await expect(field(show, 'Game').getByRole('option', { name: 'Harold' })).toHaveText([
    'Harold (Our game · Long form)',
    'Harold (Game · Long form)',
  ]);
});

test('typing in a ready drill makes one copy, and keeps the keyboard', async ({ show }) => {
  const { operator, dialog } = show;
  const found = dialog.getByRole('listbox').getByRole('option');
  await show.editPlan();
  await show.button('Add a drill').click();
  for (const [search, label] of [
    ['pairs parcel', 'Title'],
    ['mirrors', 'Words for the room'],
    ['machine', 'Step 1'],
  ]) {
    await field(show, 'Search the library').fill(search);
    await found.first().click();
    await show.button('Edit').click();
    const typedIn = dialog.getByLabel(label, { exact: true });
    const before = await typedIn.inputValue();
    await typedIn.press('ControlOrMeta+End');
    await operator.keyboard.type(' at dusk', { delay: 20 });
    await expect(typedIn).toBeFocused();
    await expect(typedIn).toHaveValue(`${before} at dusk`);
    await show.button('Stop editing').click();
  }
  await expect
    .poll(() => saved(show, 'drill').map(({ block }) => block.title))
    .toEqual(['Presents at dusk', 'Mirrors', 'Machine']);
  await field(show, 'Search the library').fill('pairs parcel');
  await expect(found.locator('.row-title')).toHaveText(['Presents at dusk', 'Presents']);
});
