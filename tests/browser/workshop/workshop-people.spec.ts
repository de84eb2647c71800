import { mirrors, planOf, scenes } from '../../shared/workshop/support';
import { expect, test } from '../../support/browser';
import { expectAccessible } from '../../support/checks/inspect';

const NAMES = 'Ines Tomasz Priya Yusuf Wren Odile Kofi Mei Arlo'.split(' ');

test('a teacher arranges a class by hand, before and during a workshop, and it keeps its plan', async ({ show }) => {
  const { operator, audience, dialog } = show;
  const press = (key) => operator.keyboard.press(key);
  const groups = audience.locator('.room').getByRole('listitem');
  const plan = planOf([mirrors(), scenes()]);
  await show.order({ type: 'save', kind: 'workshop-setup', id: 'current', data: { plan } });
  await show.editPlan(NAMES);
  await operator.getByLabel('Arlo is here').uncheck();

  await show.button('Groups').click();
  await dialog.getByLabel('Keep', { exact: true }).selectOption('Ines');
  await dialog.getByLabel('and', { exact: true }).selectOption('Kofi');
  await show.button('Keep them together').click();
  await expect(dialog).toContainText('Ines and Kofi are kept together');
  await expectAccessible(operator, 'wishes');
  await press('Escape');
  await operator.getByRole('row', { name: /Scenes/ }).click();
  await show.button('Who plays: everyone').click();
  await dialog.getByLabel('How many of them play').selectOption('2');
  await press('Escape');
  await expect(operator.getByRole('row', { name: /Scenes/ })).toContainText('4 min');
  await show.shoot('people-1-setup');

  await show.goUntil('Start Mirrors');
  await expect(groups.filter({ hasText: 'Ines' })).toContainText('Kofi');
  const partner = await groups.filter({ hasText: 'Wren' }).textContent();
  const [one, other] = [true, false].map((isWith) =>
    ['Tomasz', 'Priya', 'Yusuf', 'Odile', 'Mei'].find((name) => partner.includes(name) === isWith),
  );
  await press('g');
  await dialog.getByLabel('Swap', { exact: true }).selectOption(one);
  await dialog.getByLabel('with', { exact: true }).selectOption(other);
  await show.button('Swap them').click();
  await expect(operator.getByText('have changed places').first()).toBeVisible();
  await expect(groups.filter({ hasText: 'Wren' })).toContainText(other);
  await dialog.getByLabel('Give a block to only some').selectOption('Scenes');
  await expect(dialog.getByLabel('How many of them play')).toHaveValue('2');
  await expectAccessible(operator, 'groups');
  await show.shoot('people-2-groups');
  await press('Escape');

  await press('a');
  await dialog.getByRole('checkbox', { name: 'Arlo' }).click();
  await expect(groups.filter({ hasText: 'Arlo' })).toHaveCount(1);
  await press('Escape');
  await press('e');
  await expect(groups).toHaveCount(1);
  await show.shoot('people-3-two');

  await show.order({ type: 'setUp', activity: 'workshop' });
  await show.editPlan();
  await show.button('Troupes').click();
  await dialog.getByLabel('A new troupe or class').fill('Friday');
  await press('Enter');
  await expect(operator.getByLabel('Name 1', { exact: true })).toBeHidden();
  await operator.getByRole('button', { name: 'New plan' }).click();
  await expect(operator.getByLabel('Plan’s name')).toHaveValue('New plan');
  await operator.getByLabel('Troupe or class', { exact: true }).selectOption({ index: 1 });
  await expect(operator.getByLabel('Plan’s name')).toHaveValue('Tuesday');
});
