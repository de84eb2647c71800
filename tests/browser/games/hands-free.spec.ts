import { expect, test } from '../../support/browser';
import { expectAccessible, expectToFitPhone } from '../../support/checks/inspect';

const COMPANY = ['Ines', 'Kofi', 'Mei', 'Omar', 'Priya', 'Sam', 'Tomas', 'Una'];

test('the room, the holder and the remote each see what is coming, and can overrule it', async ({ show }) => {
  await show.setUp('Cardenio', COMPANY);
  await show.operator.getByLabel('Everyone is playing').check();
  await show.operator.getByLabel('Seconds for Places').fill('300');
  await expect.poll(() => show.stage.moment.handsFree.placesSeconds).toBe(300);
  await show.shoot('hands-free-setup');
  await expectAccessible(show.operator);
  await show.go('Begin');
  const band = show.audience.locator('.countdown-band');
  await show.advance(60_000);
  await expect(band).toContainText(/Start scene I \d:\d\d/);

  const { context } = show.stage.live.run.games.host.state;
  const phone = await show.seat(context.roster.find(({ id }) => id === context.casting.holder).name);
  const remote = await show.phoneAt(show.stage.status.door.remote.url);
  await expect(remote.getByText(/^Start scene I \d/)).toBeVisible();
  const pages = { operator: show.operator, audience: show.audience, phone, remote };
  await show.inspect('hands-free-places', { phone, remote });
  await expectToFitPhone(phone, 'Places');
  await phone.getByRole('button', { name: 'Start the scene' }).tap();
  await expect(band).toHaveText('Next: The wrap');
  await show.shoot('hands-free-scene', pages);

  await remote.getByRole('button', { name: 'More' }).tap();
  await show.shoot('hands-free-more', { remote });
  await remote.getByLabel('Everyone is playing').tap();
  await expect(band).toBeHidden();
  await expect(show.operator.getByLabel('Everyone is playing')).not.toBeChecked();
});
