import { expect, test } from '../support/browser';

test('a restart in a blackout lights nothing until GO does, but a Hold that is called shows', async ({ show }) => {
  const lit = show.audience.locator('.room > *');
  await show.goUntil(/Signal the wrap/);
  await show.order({ type: 'blackoutLine' });
  await expect(lit).toHaveCount(0);
  await show.audience.evaluate(() => {
    window.changes = 0;
    new MutationObserver(() => window.changes++).observe(document.querySelector('.room'), { childList: true });
  });
  await show.stop();
  await show.start();
  await expect(show.goButton).toContainText('Resume');
  await expect.poll(() => show.stage.status.audiencePages).toBe(1);
  await show.shoot('restart-in-the-dark');
  await show.go('Resume');
  await expect(show.goButton).toContainText('Lights up');
  expect(await show.audience.evaluate(() => window.changes)).toBe(0);

  await show.operator.keyboard.press('F5');
  await expect(show.audience.getByText('We hold here')).toBeVisible();
  await show.go('Resume');
  await show.go('Lights up');
  await expect(show.audience.getByText('Scene II').first()).toBeVisible();
});
