import { expect, test } from '../support/browser';

/** A second operator's tab. All the edits that it sends are kept in `saves`. */
async function secondTab(show) {
  const tab = await show.newPage({ viewport: { width: 1280, height: 720 } });
  tab.saves = [];
  tab.on('websocket', (socket) =>
    socket.on('framesent', ({ payload }) => /"type":"(save|discard)"/.test(payload) && tab.saves.push(payload)),
  );
  await tab.goto(show.server.operatorUrl);
  return tab;
}

test('an idle tab saves nothing, and leaves the other its Undo until it makes an edit of its own', async ({ show }) => {
  const idle = await secondTab(show);
  const [name, idleName] = [show.operator, idle].map((page) => page.getByLabel('Plan’s name'));
  const [rows, idleRows] = [show.operator, idle].map((page) => page.locator('.row-title'));
  await show.editPlan();
  await idle.getByRole('button', { name: 'Edit the plan' }).click();
  const titles = await rows.allTextContents();
  await show.button('Remove the block').click();
  await name.fill('');
  await name.pressSequentially('Tuesday beginners');
  await expect(idleName).toHaveValue('Tuesday beginners');
  await expect(idleRows).toHaveText(titles.slice(1));
  await show.button('Undo “Rename the plan”').click();
  await show.button(`Undo “Remove ${titles[0]}”`).click();
  await expect(idleRows).toHaveText(titles);
  await show.button(`Redo “Remove ${titles[0]}”`).click();
  await expect(idleRows).toHaveText(titles.slice(1));
  expect(idle.saves).toEqual([]);

  await idleName.fill('Theirs');
  await expect(name).toHaveValue('Theirs');
  await expect(show.button('Undo an edit')).toBeDisabled();
});

test('an idle tab saves nothing on any set-up, nor when people are kept apart in a run', async ({ show }) => {
  const idle = await secondTab(show);
  for (const [place, title] of ['Cardenio', 'Quoth the Raven', 'Courtroom', 'Workshop'].entries()) {
    await show.order({ type: 'goHome' });
    await show.operator.getByRole('button', { name: new RegExp(`^${title}`) }).click();
    await show.operator.getByLabel('Add names').fill(`Person ${place}`);
    await show.operator.getByLabel('Add names').blur();
    await expect(idle.getByLabel(`Name ${place + 1}`)).toHaveValue(`Person ${place}`);
  }
  await show.go();
  const pair = show.stage.navigation.roster.slice(0, 2).map(({ id }) => id);
  await show.order({ type: 'act', activity: 'workshop', command: { type: 'keepApart', pair, isApart: true } });
  await show.go();
  await expect(idle.locator('.transport')).toHaveText(await show.operator.locator('.transport').textContent());
  expect(show.stage.library.all({ kind: 'troupe' })[0].data.wishes.apart).toEqual([pair]);
  expect(idle.saves).toEqual([]);
});
