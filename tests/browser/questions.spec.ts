import { expect, test } from '../support/browser';
import { expectAccessible } from '../support/checks/inspect';
import { FOUR } from '../support/samples/games';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const contextOf = (show) => show.stage.live.run.games.host.state.context;

async function tap(page, ...names) {
  for (const name of names) await button(page, name).tap();
}

test('the remote opens a casting as it stands, and Go back erases nothing', async ({ show }) => {
  await show.setUp('Cardenio', FOUR);
  await show.goUntil(/Start scene II/);
  const remote = await show.phoneAt((await show.enablePhones()).remote.url);
  await show.advance(500);
  await tap(remote, 'More', 'Change the casting');
  const cast = await show.operator.locator('.tiles > *').count();
  expect(cast).toBeGreaterThan(1);
  await expect(remote.getByRole('button', { pressed: true })).toHaveCount(cast);
  await expect(remote.getByText('Choose 1 or more.')).toBeVisible();
  await show.shoot('questions-casting', { remote });
  await tap(remote, 'Go back', 'More', 'Write a card');
  await remote.getByRole('textbox').fill('a goat inherits');
  await tap(remote, 'Go back', 'More', 'Write a card');
  await expect(remote.getByRole('textbox')).toHaveValue('a goat inherits');
  await tap(remote, 'Use this card');
  await expect(show.audience.getByText('a goat inherits')).toBeVisible();
  await tap(remote, 'More', 'Write a card');
  await expect(remote.getByRole('textbox')).toHaveValue('');
});

test('a story line that is being typed when the next scene starts is sent to its own scene', async ({ show }) => {
  const { operator, dialog } = show;
  await show.setUp('Cardenio', FOUR);
  await show.goUntil(/Start scene II/);
  // Whoever sat out comes on next.
  const { roster, scenes } = contextOf(show);
  const writer = roster.find(({ id }) => scenes[0].appearances.every(({ player }) => player !== id));
  const phone = await show.seat(writer.name);
  await tap(phone, 'Jot the story');
  await phone.getByRole('textbox').fill('To the mill');
  await phone.reload();
  await tap(phone, 'Jot the story');
  await operator.keyboard.press('x');
  await dialog.getByLabel(/What happened/).fill('A forged will');
  await show.order({ type: 'act', activity: 'cardenio', command: { type: 'startScene' } });
  await expect(operator.locator('.transport')).toContainText('Signal the wrap');
  // The holder's phone shows the Sheepskin first, and the line once the scene is over.
  if (contextOf(show).scenes[1].holders[0].player === writer.id)
    await show.order({ type: 'act', activity: 'cardenio', command: { type: 'endScene' } });
  await expect(button(phone, 'In scene: I')).toBeVisible();
  await show.shoot('questions-story', { phone, operator });
  await expectAccessible(phone, 'a story line');
  await tap(phone, 'Keep this line');
  await expect.poll(() => contextOf(show).story).toEqual([{ scene: 1, player: writer.id, text: 'To the mill' }]);
  await operator.keyboard.press('Enter');
  await expect.poll(() => contextOf(show).story.at(-1)).toEqual({ scene: 1, player: null, text: 'A forged will' });
});

test('a form on the console has the moves that take it back beneath it', async ({ show }) => {
  const { operator, dialog } = show;
  async function fillIn(key, name) {
    await show.advance(500);
    await operator.keyboard.press(key);
    await expect(dialog).toBeVisible();
    await show.shoot(`questions-${key}`, { operator });
    await button(dialog, name).first().click();
    await expect(dialog).toHaveCount(0);
  }
  await show.goUntil(/Signal the wrap/);
  await fillIn('e', 'Enter');
  await fillIn('e', /^Lucinda/);
  await expect(show.button(/^Undo “Exit/)).toBeVisible();
  await fillIn('s', 'Cardenio');
  await fillIn('s', 'Cardenio');
  await expect(show.button('Undo “Untag Cardenio”')).toBeVisible();
  const command = { type: 'poison', thing: 'the wine', isPoisoned: true };
  await show.order({ type: 'act', activity: 'cardenio', command });
  await fillIn('v', 'the wine');
  expect(contextOf(show).poisons).toEqual([]);
});
