import { readFileSync } from 'node:fs';
import { ONLY } from '../../../shared/documents/library';
import { mirrors, planOf, scenes } from '../../shared/workshop/support';
import { expect, test } from '../../support/browser';
import { expectConsoleToFit } from '../../support/samples/games';

const CLASS = 'Ada Ben Cyrus Dina Elif Femi Gus Hana Ines Jo Kofi Lena Mo Noor'.split(' ');
const WORDS = 'Face your partner.\nOne leads, slowly.\nThe other is the mirror.';

test('the room and the phones keep what they need, the notes stay private, and the day is in the register', async ({
  show,
}) => {
  test.slow();
  const { operator, audience } = show;
  const room = audience.locator('.room');
  const plan = planOf([mirrors({ words: WORDS, notes: 'Watch Gus' }), scenes({ words: WORDS })]);
  await show.order({ type: 'save', kind: 'workshop-setup', id: ONLY, data: { plan } });
  await show.editPlan(CLASS);
  await expect(show.button('Show private reminders')).toBeVisible();
  await expect(operator.getByLabel('Private reminders')).toHaveCount(0);
  const phone = await show.seat('Ada', (page) =>
    page.addInitScript(() => {
      window.buzzes = [];
      navigator.vibrate = (pattern) => window.buzzes.push(pattern.join());
    }),
  );
  const buzzes = () => phone.evaluate(() => window.buzzes.splice(0));
  const screen = phone.locator('.screen:visible');
  await show.goUntil('Start Mirrors');
  await expect.poll(buzzes).toEqual(['250']);
  await show.go();
  await expect.poll(async () => (await buzzes()).length).toBe(1);
  await expect(screen).toContainText('Switch');
  await expect(screen).toHaveAttribute('data-tone', /switch|parchment/);
  await show.shoot('room-1-drill', { operator, audience, phone });
  for (const page of [audience, phone]) expect(await page.getByText('Face your partner').innerText()).toBe(WORDS);

  const notes = operator.getByText('Watch Gus');
  await expect(notes).toHaveCount(0);
  await operator.keyboard.press('*');
  await expect(notes).toBeVisible();
  for (const key of '146') await operator.keyboard.press(key);
  await show.dialog.getByLabel('The suggestion').fill('A lighthouse');
  await show.button('Confirm').click();
  await expect(room).toContainText(/Face your partner.*A place.*An emotion.*A lighthouse.*Noor/s);
  await expect(screen).toContainText('A lighthouse');
  await show.advance(5000);
  await expectConsoleToFit(operator);
  await show.inspect('room-2-suggestions', { phone });
  await operator.keyboard.press('*');
  await expect(notes).toHaveCount(0);
  await expect.poll(() => show.stage.snapshot.settings.hidesPrivateNotes).toBe(true);

  await show.order({ type: 'message', text: 'Please move the chairs' });
  await expect(phone.getByRole('status')).toHaveText('Please move the chairs');
  await expect(phone.getByRole('status')).toBeFocused();
  await expect.poll(buzzes).toEqual(['80,80,80']);
  await show.order({ type: 'hold' });
  await expect(screen).toHaveAttribute('data-tone', 'hold');
  await expect(phone.locator(':focus')).toContainText('We hold here');
  await expect.poll(buzzes).toEqual(['900']);
  await show.shoot('room-3-hold', { phone });

  await show.goUntil('Start Scenes');
  await show.go();
  await operator.keyboard.press('2');
  await expect(room).toContainText(/On stage.*Face your partner.*A relationship.*Next: /s);
  await show.shoot('room-4-turn', { audience });
  await show.order({ type: 'act', activity: 'workshop', command: { type: 'finish' } });
  await show.button('Back to the home screen').click();
  await show.order({ type: 'openClass' });
  await operator.getByLabel('Register', { exact: true }).check();
  await expect(operator.getByRole('row', { name: /^Noor/ })).toContainText('1 of 1');
  await show.shoot('room-5-register', { operator });
  const download = operator.waitForEvent('download');
  await show.button('Export as CSV').click();
  expect(readFileSync(await (await download).path(), 'utf8')).toContain('"Noor","present","1"');
});

test('plans, drills and names can all be put back after a restart, and no two plans share a name', async ({ show }) => {
  test.slow();
  const { operator } = show;
  const namesOn = (kind) =>
    show.stage.library
      .all({ kind })
      .map(({ data }) => data.name ?? data.block.title)
      .sort();
  await show.editPlan(['Ada', 'Ben', 'Cy']);
  const chooser = operator.getByLabel('Plan', { exact: true });
  const ready = await chooser.inputValue();
  const name = await operator.getByLabel('Plan’s name').inputValue();
  for (const _ of [1, 2]) {
    await chooser.selectOption(ready);
    await show.button('Remove the block').click();
    await expect(chooser).not.toHaveValue(ready);
  }
  await expect.poll(() => namesOn('plan')).toEqual([name, `${name} 2`]);
  await show.button('More').click();
  await show.button('Delete').click();
  await expect(operator.getByText(`“${name} 2” is deleted`)).toBeVisible();
  await show.button(`Undo “Delete ${name} 2”`).click();
  await expect.poll(() => namesOn('deleted-plan')).toEqual([]);
  await show.button(`Redo “Delete ${name} 2”`).click();
  await expect.poll(() => namesOn('deleted-plan')).toEqual([`${name} 2`]);
  for (const who of ['Ada', 'Cy']) await show.button(`Remove ${who}`).press('Enter');
  await show.shoot('room-6-deleted', { operator });
  for (const id of ['Hum', 'Clap']) {
    const data = { focus: '', list: 'Imported', block: mirrors({ id, title: id }) };
    await show.order({ type: 'save', kind: 'drill', id, data });
  }
  await operator.keyboard.press('d');
  for (const left of [1, 2]) {
    await show.button('Delete').press('Enter');
    await expect.poll(() => namesOn('deleted-drill')).toHaveLength(left);
  }

  await show.stop();
  await show.start();
  await show.order({ type: 'setUp', activity: 'workshop' });
  await operator.reload();
  await show.editPlan();
  async function putBack(opener, what) {
    await show.button(opener).press('Enter');
    await show.button(`Put back “${what}”`).press('Enter');
  }
  await show.button('More').press('Enter');
  await putBack('Put one back', `${name} 2`);
  for (const who of ['Cy', 'Ada']) await putBack('Put a name back', who);
  await operator.keyboard.press('d');
  for (const title of ['Hum', 'Clap']) await putBack('Put one back', title);
  await show.shoot('room-7-drills', { operator });
  const only = (kind) => show.stage.library.all({ kind })[0].data;
  await expect.poll(() => namesOn('drill')).toEqual(['Clap', 'Hum']);
  expect(only('drill').list).toBe('Imported');
  expect(only('troupe').people.map((person) => person.name)).toEqual(['Ada', 'Ben', 'Cy']);
  expect(namesOn('plan')).toEqual([name, `${name} 2`]);
});
