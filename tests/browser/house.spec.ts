import { rmSync } from 'node:fs';
import { ONLY } from '../../shared/documents/library';
import { planOf, talk } from '../shared/workshop/support';
import { expect, test } from '../support/browser';
import { expectAccessible, expectToFit } from '../support/checks/inspect';
import { expectConsoleToFit, FOUR } from '../support/samples/games';
import { chooseMedia, png } from '../support/samples/media';

test('a show has a face for the house, and its clock and messages in the wings', async ({ show }) => {
  const { operator, audience } = show;
  const plan = { ...planOf([talk('Good evening', 5), talk('Interval', 15, { kind: 'break' })]), name: 'Friday Late' };
  await show.order({ type: 'save', kind: 'workshop-setup', id: ONLY, data: { plan } });
  await expect(audience.locator('html')).not.toContainText('Make Haste');
  await expect(audience).toHaveTitle('Audience');
  await show.editPlan(FOUR);

  await show.button('Make it a show').click();
  await operator.getByLabel('There is an audience').check();
  await expect(audience.locator('.room')).toHaveText('TonightFriday LateWe shall begin shortly.');
  const opening = operator.waitForEvent('popup');
  await show.button('Open the performers’ window').click();
  const performers = show.watch(await opening);
  await expect(show.dialog).toContainText('On 1 screen');
  await show.shoot('house-section');

  await operator.getByRole('radio', { name: 'The troupe’s face' }).check();
  await operator.getByLabel('Name on the bill').fill('The Understudies');
  await operator.getByLabel('Accent colour').fill('#001a66');
  await chooseMedia(show.dialog, 'Logo', { 'logo.png': png({ width: 1200, height: 200 }) });
  const logo = audience.locator('.crest img');
  await expect(logo).toHaveJSProperty('naturalWidth', 1200);
  await show.shoot('house-face');
  await expectToFit(audience, 'the welcome');
  await expectAccessible(operator, 'the troupe’s face');
  await operator.keyboard.press('Escape');

  // The code is typed at the address that serves for every code.
  const door = await show.enablePhones();
  const tablet = await show.phoneAt(door.performers.url.replace('/performers', '/'));
  await show.go();
  await show.go(/Good evening/, performers);
  await show.advance(310_000);
  for (const page of [performers, tablet])
    await expect(page.locator('.wings-band')).toContainText(/Interval.*Overtime/);
  await expect(audience.locator('.room')).toHaveText('Good evening');

  await operator.keyboard.press('m');
  await show.button('Louder, please').click();
  await expect(tablet.locator('.wings-message')).toHaveText('Louder, please');
  const remote = await show.phoneAt(door.remote.url);
  for (const name of ['More', 'Message', /^To: The performers/, 'The house'])
    await remote.getByRole('button', { name, exact: true }).tap();
  await remote.getByLabel('Message').fill('The bar is open');
  await remote.getByRole('button', { name: 'Show' }).tap();
  await expect(audience.locator('.room')).toHaveText('The bar is open');
  await expect(performers.locator('.wings-message')).toHaveText('Louder, please');
  await show.shoot('house-messages', { operator, performers, tablet, remote });
  await expectConsoleToFit(operator);
  await expectAccessible(performers, 'the performers’ screen');
  await performers.setViewportSize({ width: 1280, height: 720 });
  await expectToFit(performers, 'the performers’ screen');

  await show.go('Take down the message');
  await show.go(/Interval/);
  await expect(audience.locator('.room')).toContainText(/The Understudies.*Back at/);
  await show.goUntil();
  await expect(operator.locator('.keepsake .crest')).toHaveText('The Understudies');
  await show.shoot('house-curtain');

  show.expectedError = /404/;
  rmSync(show.stage.media.pathOf(show.stage.snapshot.face.logo.hash));
  const late = await show.phoneAt(door.screen.url);
  await expect(late.locator('.crest')).toHaveText('The Understudies');
  await expect(late.locator('img')).toHaveCount(0);
});
