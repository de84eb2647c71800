import { readFileSync } from 'node:fs';
import { expect, test } from '../../support/browser';
import { readPdf } from '../../support/checks/pdf';
import { people } from '../../support/rehearsal';

const EIGHT = people(8).map(({ name }) => name);

test('a troupe makes a variant, keeps and shares it as a genre, and prints it', async ({ show }) => {
  const { operator, dialog } = show;
  const field = (label) => dialog.getByLabel(label, { exact: true });
  await show.setUp('Cardenio', EIGHT);
  await show.button('Edit the phrases').click();
  await field('What the sheet is called').fill('Logbook');
  await field('Lines, with the last').fill('7');
  await field('How many to refuse').fill('0');
  await show.button('Add a phrase').click();
  await field('For extra 1').fill('Ahoy…');
  await show.shoot('variant-phrases', { operator });
  await show.button('Done').click();
  await show.button('Save as a genre').click();
  await field('Name of this genre').fill('Pirates');
  await show.button('Save the genre').click();
  const genre = (name) => operator.getByRole('radio', { name, exact: true });
  await expect(genre('Pirates')).toBeChecked();

  // The genre follows its cast, which the first edit makes the troupe's own.
  await show.button('Edit the cast').click();
  await field('Character 1').fill('Captain Kidd');
  await show.button('Done').click();
  await genre('Western').check();
  await genre('Pirates').check();
  await expect(operator.locator('p.one-line', { hasText: 'Captain Kidd' })).toBeVisible();
  await show.inspect('variant-setup');
  await show.button('Rename or share the genre').click();
  const [download] = await Promise.all([operator.waitForEvent('download'), show.button('Share as a file').click()]);
  const { documents } = JSON.parse(readFileSync(await download.path(), 'utf8')).data;
  expect(documents.map(({ kind }) => kind).sort()).toEqual(['cast', 'genre', 'phrases']);
  await show.button('Done').click();

  await show.button('Print sheets and cards').click();
  const { pages } = await readPdf(await show.printed('Print or save as PDF', 'variant'));
  expect(pages[1]).toMatch(/The Logbook.*Ahoy….*7\s*Make haste/s);
  expect(pages.join()).not.toMatch(/Sheepskin|Nay, because/);
  await operator.keyboard.press('Escape');
  await expect(genre('A phone, or paper')).toBeChecked();
});

test('a first play has its phrases on the laptop, and the room, the holder and the remote miss nothing', async ({
  show,
}) => {
  const { operator, audience } = show;
  const room = audience.locator('.room');
  const act = (command, more) => show.order({ type: 'act', activity: 'cardenio', command, ...more });
  await show.setUp('Cardenio', EIGHT);
  const remote = await show.phoneAt((await show.enablePhones()).remote.url);
  await show.go('Begin Cardenio');
  await expect(room.locator('.opening-cast li')).toHaveCount(8);
  await show.inspect('first-cast');
  await show.go();
  await expect(room).toContainText('The Sheepskin is on the laptop');
  await show.go();
  await operator.locator('.parchment').click();
  await expect(operator.getByText('line 2 of 19')).toBeVisible();
  await expect(show.goButton).toContainText('Signal the wrap');
  const { holder: name } = show.stage.live.run.games.host.activity.summary(
    show.stage.live.run.games.host.state,
    show.stage.moment,
  );
  await expect(remote.getByText(`${name} holds, with`)).toBeVisible();
  await show.inspect('first-scene', { remote });

  const holder = await show.seat(name);
  await act({ type: 'startFight' });
  await act({ type: 'callFinish' }, { allowAnyway: true });
  await expect(holder.getByText('Finish it!')).toBeVisible();
  await show.shoot('first-finish', { holder });
  await act({ type: 'endScene' });
  await act({ type: 'death', character: 'c1', killer: null });
  await expect(room).toContainText('Cardenio is dead.');
  await show.go();
  await act({ type: 'endScene' });
  await show.button('Return as a ghost').click();
  await show.dialog.getByRole('button', { name: 'Cardenio' }).click();
  await expect(room).toContainText('Cardenio walks again, as a ghost.');
  await show.inspect('first-ghost', { holder, remote });
});
