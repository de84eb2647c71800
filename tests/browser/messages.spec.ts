import { expect, test } from '../support/browser';
import { FOUR } from '../support/samples/games';

const [NAME] = FOUR;
const WORDS = 'Your fly is open';

async function begin(show) {
  await show.setUp('Cardenio', FOUR);
  const phone = await show.seat(NAME);
  await show.go();
  return phone;
}

async function openFor(show, name) {
  await show.operator.keyboard.press('m');
  await show.dialog.getByRole('radio', { name }).check();
}

test('a message that was put aside is still for the same phone, even once that phone has gone', async ({ show }) => {
  const { operator, audience } = show;
  const phone = await begin(show);
  async function putAsideAndSend(meanwhile = () => {}) {
    await openFor(show, NAME);
    await show.dialog.getByRole('textbox').fill(WORDS);
    await operator.keyboard.press('Escape');
    await meanwhile();
    await operator.keyboard.press('m');
    await expect(show.dialog.getByRole('textbox')).toHaveValue(WORDS);
    await operator.keyboard.press('Enter');
  }
  await putAsideAndSend();
  await expect(phone.getByText(WORDS)).toBeVisible();
  await expect(audience.getByText(WORDS)).toHaveCount(0);

  await putAsideAndSend(() => show.order({ type: 'freeSeat', seat: show.stage.moment.phones[0] }));
  await expect(show.dialog).toContainText('No phone has that seat now.');
  await expect(show.dialog.getByRole('radio', { name: `${NAME} (gone)` })).toBeChecked();
  await expect(audience.getByText(WORDS)).toHaveCount(0);
});

test('the remote keeps a message with whom it is for, through a reload', async ({ show }) => {
  const phone = await begin(show);
  const remote = await show.phoneAt(show.stage.status.door.remote.url);
  const tap = async (...names) => {
    for (const name of names) await remote.getByRole('button', { name, exact: true }).tap();
  };
  await tap('More', 'Message the room', /^To: Everyone/, NAME);
  await remote.getByLabel('Message').fill(WORDS);
  await remote.reload();
  await tap('More', 'Message the room', 'Show');
  await expect(phone.getByText(WORDS)).toBeVisible();
  await expect(show.audience.getByText(WORDS)).toHaveCount(0);
});

test('a break is told to whom it is for, and one player’s does not stop the rest', async ({ show }) => {
  const phone = await begin(show);
  await openFor(show, NAME);
  await show.button('5-minute break').click();
  await expect(phone.getByText(/A break/)).toBeVisible();
  await expect(show.audience.getByText(/A break/)).toHaveCount(0);
  expect(show.stage.evening.isHeld).toBe(false);

  await show.operator.keyboard.press('m');
  await show.button('10-minute break').click();
  await expect(show.audience.getByText(/A break/)).toBeVisible();
  expect(show.stage.evening.isHeld).toBe(true);
});
