import { expect, test } from '../../support/browser';
import { expectAccessible } from '../../support/checks/inspect';

test('a second Sam is remarked on; ties, needs and who plays whom reach the play', async ({ show }) => {
  const { operator, dialog } = show;
  await show.setUp('Cardenio', ['Sam', 'Ines', 'Kofi', 'Wren']);
  await expect(operator.getByText('All the stand-ins have left')).toBeVisible();
  await operator.getByLabel('Add names').fill('sam\u200b');
  await operator.keyboard.press('Enter');
  await expect(operator.getByText('Sam is already here')).toBeVisible();

  await expect(operator.getByLabel('Scene deck')).toHaveCount(0);
  await operator.getByLabel('Our own mix').check();
  await expect(operator.getByLabel('Scene deck').locator(':checked')).toHaveText('Ready: Shakespeare');
  await operator.getByRole('radio', { name: 'Shakespeare' }).check();
  await show.button('Edit the cast').click();
  const lead = dialog.locator('details').first();
  await dialog.getByRole('textbox').and(dialog.locator('[value="Lucinda"]')).fill('Luz');
  await expect(lead.locator('summary')).toContainText('loves Luz');
  const ties = await lead.locator('summary').textContent();
  await show.button('Remove character 3').click();
  await expect(lead.locator('summary')).not.toHaveText(ties);
  await show.button('Undo that change').click();
  await expect(lead.locator('summary')).toHaveText(ties);
  await lead.locator('summary').click();
  await lead.getByRole('button', { name: 'Add a tie' }).click();
  await lead
    .getByLabel(/^Kind of tie/)
    .last()
    .selectOption('is kin to');
  await lead
    .getByRole('button', { name: /the closest/ })
    .last()
    .click();
  await expect(lead.locator('summary')).toHaveText(/^is kin to/);
  await show.shoot('setup-ties', { operator });
  await expectAccessible(operator, 'the cast editor');
  await show.button('Done').click();

  await show.button('Edit the deck').click();
  await dialog.getByLabel('How many card 1 needs').selectOption('Needs 4');
  await show.shoot('setup-needs', { operator });
  await show.button('Done').click();

  await expect(operator.getByLabel('Ines plays')).toBeHidden();
  await operator.getByText('Who plays whom').click();
  await operator.getByLabel('Ines plays').selectOption('Luz');
  await expect(operator.getByLabel('Sam plays').getByRole('option', { name: 'Luz' })).toHaveCount(0);
  await show.shoot('setup-claims', { operator });

  await show.goUntil(/Signal the wrap/);
  const { setup, characters, roster } = show.stage.live.run.games.host.state.context;
  expect(setup.cast.characters[0].ties[0].kind).toBe('is kin to');
  expect(setup.deck.cards[0].needs).toBe(4);
  expect(characters.find(({ name }) => name === 'Luz').claimant).toBe(roster.find(({ name }) => name === 'Ines').id);
});
