import { expect, test } from '../support/desktop';
import { dial } from '../support/sockets';

const COMPANY = ['Ines', 'Kofi', 'Mei', 'Omar', 'Priya', 'Sam', 'Tomas', 'Una'];

/** Sends a command as the console would, and returns the door that phones come in by. */
const order = (show, command) =>
  show.app.evaluate(async (_, sent) => {
    await new Promise(setImmediate);
    const { stage } = await globalThis.rehearsal.backstage;
    await stage.command(stage.clients.inRole('operator')[0], sent);
    return stage.status.door;
  }, command);

async function setUpRehearsal(show) {
  await show.setUp('Rehearsal', COMPANY);
  await show.operator.getByLabel('Everyone is playing').check();
  await expect(show.operator.getByText('After GO, nothing needs a person.')).toBeVisible();
}

/** Hurries the clock until the plan's Notes are on. Returns each title that the console had on the way. */
async function hurryToNotes(show, stride, meanwhile = async () => {}) {
  const titles = new Set();
  for (let passed = 0; !titles.has('Notes'); passed += stride) {
    expect(passed).toBeLessThan(3 * 3600_000);
    await show.advance(stride);
    await meanwhile();
    await show.caughtUp();
    const spoken = await show.operator.locator('main > [aria-live]').textContent();
    titles.add(spoken.split('. ')[0]);
  }
  return [...titles];
}

test('the ready rehearsal plays from one GO to its notes', async ({ show }) => {
  await setUpRehearsal(show);
  await show.go('Begin');
  await expect(show.audience.locator('.countdown-band')).toBeVisible();
  const titles = await hurryToNotes(show, 60_000);
  expect(titles).toEqual(expect.arrayContaining(['Zip Zap Zop', 'Scene V', 'The Final Scene', 'Epilogue', '3C']));
  await expect(show.audience.locator('.room')).toContainText('Notes');
});

test('with eight phones the players start and end their own scenes, and nobody is at the laptop', async ({ show }) => {
  await setUpRehearsal(show);
  const door = await order(show, { type: 'enablePhones', address: '127.0.0.1' });
  const phones = [];
  for (const name of COMPANY) {
    const phone = await dial(door.join.url);
    await phone.send({ type: 'takeSeat', seat: phone.view.seats.find((one) => one.name === name).seat });
    phones.push(phone);
  }
  await show.go('Begin');

  const done = [];
  /** One player does the first thing that they can of these. A tap that the clock has overtaken is refused. */
  async function play() {
    for (const phone of phones) {
      const { countdown, offers } = phone.view;
      const now = countdown.taps.find(({ tap }) => tap === 'now');
      const offer = offers.find(({ label }) => /Signal the wrap|We are off/.test(label));
      if (!now && !offer) continue;
      const command = now ? { type: 'tapStep', tap: 'now', step: countdown.step } : { type: 'takeOffer', id: offer.id };
      if (!(await phone.send(command)).ruling) done.push((now ?? offer).label);
      return;
    }
  }
  await hurryToNotes(show, 15_000, async () => {
    // An answer comes after the views that were sent before it.
    await Promise.all(phones.map((phone) => phone.send({ type: 'takeOffer', id: 'none' })));
    await play();
  });

  const count = (label) => done.filter((one) => one.startsWith(label)).length;
  expect([count('Start the scene'), count('We are off'), count('Edit')]).toEqual([6, 6, 12]);
  for (const { socket } of phones) socket.close();
});
