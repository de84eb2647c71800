import { expect, test } from '../../support/browser';

test('a plan is checked for a blind student, a lesson is drafted, and the run shows no need', async ({ show }) => {
  const { operator, audience, dialog } = show;
  const plan = operator.getByLabel('The chosen plan');
  await show.editPlan(['Ada', 'Ben', 'Chloé', 'Dev', 'Sam']);
  await show.button('Back to the plans').click();
  await show.button('Needs').click();
  await dialog.getByLabel('Person').selectOption('Ada');
  await dialog.getByLabel('Sight').check();
  await dialog.getByLabel('Person').selectOption('Sam');
  await dialog.getByLabel('Comes as').selectOption('The companion of Ada');
  await show.shoot('50-needs', { operator });
  await show.button('Done').click();

  // With one display, the room may be looking.
  await expect(plan).toContainText('This plan has blocks to look over.');
  await expect(plan).not.toContainText('sight');
  await plan.getByRole('button', { name: 'Show private reminders' }).click();
  const zip = plan.getByRole('listitem').filter({ hasText: 'Zip Zap Zop' });
  await expect(zip).toContainText('Leans on sight. Say the person’s name');
  await expect(plan).not.toContainText(/\bAda\b/);
  await show.shoot('51-checked', { operator });
  await zip.getByRole('button', { name: 'Swap for' }).click();
  await expect(zip).toHaveCount(0);

  await show.choosePlan('Draft a lesson');
  await dialog.getByLabel('Minutes').fill('75');
  const redraw = dialog.getByRole('button', { name: 'Redraw' }).first();
  const before = await redraw.getAttribute('aria-label');
  await redraw.click();
  await expect(redraw).not.toHaveAttribute('aria-label', before);
  await expect(dialog).toContainText('For 4 people');
  await show.shoot('52-draft', { operator });
  await show.button('Use this plan').click();
  await expect(plan.getByRole('status')).toHaveText('75 min in all');

  await show.choosePlan(/^Listening and scenes.*Ready/i);
  for (const label of ['Begin Listening and scenes', 'Welcome', 'Zip Zap Zop']) await show.go(label);
  for (const page of [operator, audience]) {
    await expect(page.locator('body')).toContainText('Zip Zap Zop');
    await expect(page.locator('body')).not.toContainText(/sight|Leans on/);
  }
});

test('the editor shows whole titles in a small window', async ({ show }) => {
  await show.operator.setViewportSize({ width: 1024, height: 640 });
  await show.editPlan();
  const titles = show.operator.locator('.plan-list .row-title');
  await expect(titles).toHaveCount(10);
  expect(await titles.evaluateAll((all) => all.filter((one) => one.scrollWidth > one.clientWidth).length)).toBe(0);
});
