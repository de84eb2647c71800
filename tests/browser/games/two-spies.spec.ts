import { expect, test } from '../../support/browser';
import { expectAccessible } from '../../support/checks/inspect';
import { people } from '../../support/rehearsal';
import { expectConsoleToFit, seatAll, tapAway } from '../../support/samples/games';

const PASSWORDS = ['Swordfish', 'Marmalade', 'Periscope'];
const JOBS = ['Baker', 'Diver', 'Farmer', 'Glazier', 'Juggler', 'Plumber', 'Tailor'];

async function buildTwoSpies(show) {
  const { operator, dialog } = show;
  const field = (label, within = dialog) => within.getByLabel(label, { exact: true });
  const group = (name) => dialog.getByRole('group', { name, exact: true });
  const unfold = (title) => dialog.getByRole('button', { name: new RegExp(`^${title} `, 'i') }).click();
  const done = () => dialog.getByRole('button', { name: 'Done', exact: true }).click();
  await show.button('New game').click();
  await field('Name of the game').fill('Two spies');
  await field('Title').fill('Round');

  await show.button('Add a role').click();
  await field('Name of the role').fill('Spy');
  await field('How many').fill('2');
  await field('Who has it is a secret').check();
  await field('They are told of each other').check();
  await show.button('Add a role').click();
  await field('Name of the role', group('Role 2')).fill('Citizen');
  await field('It is for everyone else', group('Role 2')).check();
  await field('At least').fill('3');
  await show.shoot('spies-editor-roles', { operator });
  await expectAccessible(operator, 'roles');

  await show.button('Add a prompt').click();
  await field('What it is').fill('The password');
  await show.button('New deck').click();
  await field('Cards, a line to each').fill(PASSWORDS.join('\n'));
  await done();
  await show.button('Add a prompt').click();
  await field('What it is', group('Prompt 2')).fill('A job');
  await group('Prompt 2').getByRole('button', { name: 'New deck' }).click();
  await field('Cards, a line to each').fill(JOBS.join('\n'));
  await done();
  await show.shoot('spies-editor-prompts', { operator });

  await unfold('Clock');
  await field('Counts down').check();
  await unfold('Repeats');
  await field('Several times').check();
  await expect(field('Deal roles and secrets afresh each round')).not.toBeChecked();
  await unfold('Vote');
  await field('Among the players').check();
  await field('The question').fill('Who is a spy?');
  await field('After this beat, reveal every secret').check();
  await field('The vote', dialog.getByRole('group', { name: 'Step to preview' })).check();
  await expect(dialog.locator('.preview')).toContainText('Who is a spy?');
  await show.shoot('spies-editor-vote', { operator });
  await expectAccessible(operator, 'the vote');
  await done();
}

async function readCard(phone) {
  await phone.getByRole('button', { name: 'See the secret' }).tap();
  const [role, prompt, ...more] = await phone.locator('.secret-card p').allTextContents();
  await tapAway(phone, 'Cover it');
  expect(more).toEqual([]);
  return { role, prompt };
}

async function play(show, phones, remote) {
  const { operator, audience } = show;
  const room = audience.locator('.room');
  const names = Object.keys(phones);
  const heads = names.length;
  for (const phone of [...Object.values(phones), remote]) phone.heard.length = 0;
  await show.go('Places for Round');
  await expect(room).toContainText('Hidden among them: Spy');

  const cards = {};
  for (const name of names) cards[name] = await readCard(phones[name]);
  const spies = names.filter((name) => cards[name].role.includes('Spy'));
  const rest = names.filter((name) => !spies.includes(name));
  const password = PASSWORDS.find((one) => cards[spies[0]].prompt.includes(one));
  expect(spies.map((name) => cards[name])).toEqual(
    spies
      .toReversed()
      .map((other) => ({ role: `Your role is Spy, with ${other}`, prompt: `The password ${password}` })),
  );
  expect(rest.map((name) => cards[name].role)).toEqual(Array(heads - 2).fill('Your role is Citizen'));
  const jobs = rest.map((name) => cards[name].prompt.replace(/^A job /, ''));
  expect(new Set(jobs).size).toBe(heads - 2);

  for (const [round, label] of ['Start Round', 'Edit to Round 2', 'Edit to Round 3'].entries()) {
    await show.go(label);
    await expect(room).toContainText(`Round ${round + 1} of 3`);
    await show.advance(180_000);
  }
  for (const name of names) expect(await readCard(phones[name])).toEqual(cards[name]);

  await show.go('Call the vote');
  // The last two put up their hands, for the console and the remote to count.
  for (const name of names.slice(0, -2)) {
    await phones[name].getByRole('button', { name: 'Vote', exact: true }).tap();
    await tapAway(phones[name], name === names[0] ? names[1] : names[0]);
    await expect(phones[name].getByText('You voted for')).toBeVisible();
  }
  await show.button(`0 · ${names[0]}`).click();
  await remote.getByRole('button', { name: 'Count hands' }).tap();
  await tapAway(remote, `1 · ${names[0]}`);
  await expect(room).toContainText(`${heads} votes so far`);
  await expectConsoleToFit(operator);
  await show.inspect(`spies-${heads}-vote`, { voted: phones[names[0]], waiting: phones[names.at(-1)], remote });
  await show.go('Show the count');
  await expect(room.locator('.count li')).toHaveText([`${names[0]}${heads - 1}`, `${names[1]}1`]);
  await show.inspect(`spies-${heads}-count`);

  const secrets = [password, ...jobs];
  const sentTo = ({ heard }) => secrets.filter((one) => heard.join().includes(JSON.stringify(one)));
  for (const name of names) expect(sentTo(phones[name])).toEqual([jobs[rest.indexOf(name)] ?? password]);
  expect(sentTo(remote)).toEqual([]);

  await show.go('Reveal all');
  await expect(room.locator('.revelation')).toHaveCount(1);
  for (const words of [...spies, ...secrets]) await expect(room).toContainText(words);
  await show.inspect(`spies-${heads}-reveal`);
  await show.go('End Two spies');
  await expect(operator.locator('.console-middle')).toContainText(`The vote: ${names[0]} ${heads - 1}, ${names[1]} 1`);
}

test('Two spies is built in the editor, and played by 5, 6 and 9 on phones', async ({ show }) => {
  test.slow();
  await show.setUp('Games');
  await buildTwoSpies(show);
  await show.order({ type: 'goHome' });
  const remote = await show.phoneAt((await show.enablePhones()).remote.url);
  const phones = {};
  for (const heads of [5, 6, 9]) {
    const newcomers = people(heads).flatMap(({ name }) => (phones[name] ? [] : name));
    await show.button(/^Games/).click();
    await show.operator.getByLabel('Add names').fill(newcomers.join(', '));
    await show.operator.getByLabel('Add names').blur();
    await expect(show.operator.getByText(`Who is here · ${heads}`)).toBeVisible();
    await show.go('Begin Two spies');
    Object.assign(phones, await seatAll(show, newcomers));
    await play(show, phones, remote);
    await show.button('Back to the home screen').click();
  }
});
