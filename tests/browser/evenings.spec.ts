import { planOf, talk } from '../shared/workshop/support';
import { expect, test } from '../support/browser';

const cards = (show) => show.operator.locator('.plan-cards bdi');
const chosen = (show) => show.operator.locator('.chosen-plan header h2');
const listPlans = (show) => show.button('Choose or make a plan').click();
async function open(show, title) {
  await show.order({ type: 'goHome' });
  await show.setUp(title);
  await expect(show.operator.getByRole('heading', { level: 1 })).toHaveText(title);
}

test('each sort of evening opens on its own plans, ready for GO, and keeps the one that was chosen', async ({
  show,
}) => {
  const plan = planOf([talk('Hello', 5)]);
  const stored = [{ name: 'Week 2' }, { name: 'Dress rehearsal' }, { name: 'Gala', show: { hasAudience: true } }];
  for (const [at, parts] of stored.entries())
    await show.order({ type: 'save', kind: 'plan', id: `ours-${at}`, data: { ...plan, ...parts } });
  await expect(show.operator.locator('.poster strong')).toHaveText([
    ...['Cardenio', 'Workshop', 'Rehearsal', 'Show'],
    ...['Games', 'Quoth the Raven', 'Courtroom'],
  ]);
  await show.inspect('home');
  const lists = {
    Workshop: ['Week 2', 'Listening and scenes', 'A first taste', 'Towards Cardenio'],
    Rehearsal: ['Dress rehearsal', 'A troupe’s rehearsal'],
    Show: ['Gala', 'A night of improv', 'A match'],
  };
  for (const [title, names] of Object.entries(lists)) {
    await open(show, title);
    await expect(chosen(show)).toHaveText(names[1]);
    await expect(show.operator.locator('.setup-problem')).toBeEmpty();
    await listPlans(show);
    await expect(cards(show)).toHaveText(names);
    await show.shoot(`choice-${title}`, { operator: show.operator });
    await cards(show).first().dblclick();
    await show.caughtUp();
  }
  await show.inspect('choice');
  for (const [title, [name]] of Object.entries(lists)) {
    await open(show, title);
    await expect(chosen(show)).toHaveText(name);
  }
});

test('a plan keeps its sort when it is made, renamed or deleted, and can be listed under another', async ({ show }) => {
  const { operator } = show;
  const heading = operator.getByRole('heading', { level: 1 });
  await show.editPlan([], 'Rehearsal');
  await operator.getByLabel('Plan’s name').fill('Monday');
  await show.shoot('editor', { operator });
  await show.button('Back to the plans').click();
  await listPlans(show);
  await expect(cards(show)).toHaveText(['Monday', 'A troupe’s rehearsal']);
  await operator.keyboard.press('Escape');
  await show.editPlan();
  await show.button('More').click();
  await show.dialog.getByRole('radio', { name: 'Show' }).check();
  await expect(heading).toHaveText('Show');
  await show.button('Delete').click();
  await expect(operator.getByLabel('Plan’s name')).toHaveValue('A night of improv');
  await open(show, 'Show');
  await show.choosePlan('New plan');
  await expect(operator.getByLabel('Plan’s name')).toHaveValue('New plan');
  await show.caughtUp();
  await expect(heading).toHaveText('Show');
});

test('a show stays a show when the troupe changes, and no screen calls it a workshop', async ({ show }) => {
  const { operator } = show;
  const remote = await show.phoneAt((await show.enablePhones()).remote.url);
  await show.shoot('home', { remote });
  await remote.getByRole('button', { name: 'Show', exact: true }).tap();
  await operator.getByLabel('Add names').fill('Ines, Kofi');
  await operator.getByLabel('Add names').blur();
  await show.button('Troupes').click();
  await show.dialog.getByLabel('A new troupe or class').fill('Friday');
  await operator.keyboard.press('Enter');
  await expect(operator.getByLabel('Name 1', { exact: true })).toBeHidden();
  await expect(chosen(show)).toHaveText('A night of improv');
  await operator.keyboard.press('Escape');
  async function expectNoWorkshop() {
    await show.caughtUp();
    for (const page of [operator, show.audience, remote])
      await expect(page.locator('body')).not.toContainText(/workshop/i);
  }
  await expectNoWorkshop();
  await show.go('Begin A night of improv');
  await show.go();
  await expectNoWorkshop();
  await expect(operator.locator('.preview')).toHaveCount(1);
  await show.shoot('show', { operator });
  await operator.keyboard.press('r');
  await show.button('End the show now').click();
  await expect(show.button('Set up another')).toBeVisible();
  await expectNoWorkshop();
  await show.order({ type: 'openArchive' });
  await expect(operator.locator('.archive-run')).toHaveText(/^A night of improv\s*Show ·/);
  await expect(operator.locator('.keepsake-kind')).toHaveText('Show report');
  await operator.getByLabel('Show', { exact: true }).selectOption('Workshop');
  await expect(operator.locator('.archive-run')).toHaveCount(0);
  await operator.getByLabel('Show', { exact: true }).selectOption('Show');
  await expect(operator.locator('.archive-run')).toHaveCount(1);
});
