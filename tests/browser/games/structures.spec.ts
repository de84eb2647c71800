import { READY_STRUCTURES } from '../../../shared/activities/structures/content';
import { ONLY } from '../../../shared/documents/library';
import { expect, test } from '../../support/browser';
import { expectAccessible, expectToFit } from '../../support/checks/inspect';
import { skipAhead } from '../../support/hurry';
import { people } from '../../support/rehearsal';
import { EIGHTEEN, expectConsoleToFit, FOUR, seatAll, tapAway } from '../../support/samples/games';

const EIGHT = people(8).map(({ name }) => name);
const FOURTEEN = EIGHTEEN.slice(4);
const ready = (id) => READY_STRUCTURES.find((one) => one.id === id);
const choose = (show, structure) =>
  show.order({ type: 'save', kind: 'structures-setup', id: ONLY, data: { structure } });
const roomOf = (show) => show.audience.locator('.room');
const tap = (phone, name) => phone.getByRole('button', { name, exact: true }).tap();

async function begin(show, structure, names) {
  await choose(show, structure);
  await show.setUp('Games', names);
  await show.go(/Begin (?!Games)/);
}

/** Waits for these words, and checks that the console fits. */
async function look(show, name, words, phones = {}) {
  await expect(roomOf(show)).toContainText(words);
  await show.caughtUp();
  await show.shoot(`structures-${name}`, { operator: show.operator, audience: show.audience, ...phones });
  await expectConsoleToFit(show.operator);
}

async function type(show, key, text) {
  await show.operator.keyboard.press(key);
  await expect(show.dialog.getByRole('textbox')).toBeFocused();
  await show.dialog.getByRole('textbox').fill(text);
  await show.operator.keyboard.press('Enter');
  await expect(show.operator.getByRole('dialog')).toHaveCount(0);
}

test('GO alone plays every ready structure, with 4 players and with 14', async ({ show }) => {
  // It plays every game twice, and the practices line by line.
  test.slow();
  const { operator } = show;
  const home = operator.locator('.home');
  await expect(home.locator('.poster').first()).toContainText('Cardenio');
  for (const poster of await home.locator('.poster').all()) await expect(poster).toBeInViewport({ ratio: 1 });
  expect(await home.evaluate((box) => box.offsetHeight - box.parentElement.clientHeight)).toBeLessThanOrEqual(0);
  await show.shoot('structures-home', { operator });

  // The pages are still laid out. Painting them is most of what hundreds of steps would cost.
  const paint = async (isOn) => {
    for (const page of [operator, show.audience])
      await page.evaluate((clip) => document.body.style.setProperty('clip-path', clip), isOn ? '' : 'inset(100%)');
  };
  for (const names of [FOUR, FOURTEEN.slice(0, 10)]) {
    await operator.getByRole('button', { name: /^Games/ }).click();
    await operator.getByLabel('Add names').fill(names.join(', '));
    await operator.getByLabel('Add names').blur();
    await expect(operator.getByText(`Who is here · ${names === FOUR ? 4 : 14}`)).toBeVisible();
    await paint(false);
    for (const structure of READY_STRUCTURES) {
      await choose(show, structure);
      await show.order({ type: 'setUp', activity: 'structures' });
      // Both pages draw every step. Other tests press the key itself, which takes longer.
      while ((await show.caughtUp()).go) {
        skipAhead(show.stage, 20_000);
        await show.order({ type: 'go' });
      }
      await expect(roomOf(show)).toContainText(`Here ends${structure.name}`);
      await expect(operator.locator('.console-middle')).toContainText('Set list');
    }
    await paint(true);
    await show.button('Back to the home screen').click();
  }
});

test('a Harold: 2A shows who played 1A and what it was about, and no clock ends a scene', async ({ show }) => {
  const { operator } = show;
  const room = roomOf(show);
  const [firstRule] = ready('harold').howToPlay.split('\n');
  await show.setUp('Games', EIGHT);
  await show.button('How to play').click();
  await expect(show.dialog).toContainText(firstRule);
  await show.button('Show it to the room').click();
  await expect(room).toContainText(firstRule);
  await show.button('Take it off the audience screen').click();
  await operator.keyboard.press('Escape');
  const phone = await show.seat(EIGHT[1]);
  const remote = await show.phoneAt(show.stage.status.door.remote.url);
  await show.go('Begin');
  await look(show, 'harold-1-title', 'We present');
  await operator.keyboard.press('i');
  await look(show, 'harold-2-how-to-play', firstRule);
  await operator.keyboard.press('i');

  await show.go('Places for Opening');
  await look(show, 'harold-3-asking', 'A word');
  await type(show, 's', 'Salt');
  await show.go('Start Opening');
  await look(show, 'harold-4-opening', 'Salt');
  await show.go('Edit to 1A');
  await show.button('Ines').click();
  await show.button('Kofi').click();
  await show.advance(3_600_000);
  await look(show, 'harold-5-1a', /Salt.*1A Ines and Kofi/, { phone, remote });
  await show.go('Edit to 1B');
  await tap(phone, 'Jot on 1A');
  await phone.getByRole('textbox').fill('the lighthouse');
  await tapAway(phone, 'Send');

  await tap(remote, 'Who played 1B');
  for (const name of EIGHT.slice(2, 4)) await tap(remote, name);
  await expect(room).toContainText(`${EIGHT[2]} and ${EIGHT[3]}`);
  await show.shoot('structures-harold-6-ticks', { remote });
  await tap(remote, 'Back');
  await show.goUntil('Edit to 2A');
  await expect(operator.locator('.up-next')).toContainText('From 1A: Ines and Kofi, the lighthouse');
  await show.button('1C').click();
  await show.dialog.getByRole('button', { name: EIGHT[4] }).click();
  await show.dialog.getByRole('textbox').fill('two bakers');
  await show.shoot('structures-harold-7-earlier', { operator });
  await operator.keyboard.press('Escape');
  await show.go('Edit to 2A');
  await expect(room.locator('[aria-current]')).toHaveText('2A Ines and Kofi the lighthouse');
  await expect(room.locator('.big-digits')).toHaveText(/0:0/);
  await expectConsoleToFit(operator);
  await show.inspect('structures-harold-8-2a', { phone, remote });
  await show.goUntil('Edit to Group game 2');
  await expect(room.locator('[aria-current]')).toHaveText(`2C ${EIGHT[4]} two bakers`);

  await show.goUntil();
  await show.shoot('structures-harold-9-end');
  await expect(operator.locator('.console-middle')).toContainText('Ines and Kofi · “the lighthouse”');
  await show.button('3C').click();
  await show.dialog.getByRole('textbox').fill('all three meet');
  await show.button('Done').click();
  await expect(operator.locator('.console-middle')).toContainText('all three meet');
});

for (const hasPhones of [true, false]) {
  test(`Party Quirks with ${hasPhones ? 'phones' : 'no phone'} keeps every quirk from the host`, async ({ show }) => {
    const { operator, audience } = show;
    const room = roomOf(show);
    await begin(show, ready('party-quirks'), FOUR);
    const phones = await seatAll(show, hasPhones ? FOUR : []);
    await show.go('Places for');
    await expect(room).toContainText('Places');
    const host = await room.locator('.names li', { hasText: 'Host' }).locator('bdi').first().textContent();
    const guest = FOUR.find((name) => name !== host);
    const see = async (name, words) => {
      await expect(room).toContainText(words);
      if (hasPhones) await look(show, `quirks-${name}`, words, { host: phones[host] });
    };
    const screens = async () => `${await audience.content()}${await operator.content()}`;
    await see('1-places', 'Places');
    let inSight = await screens();
    await show.go(`Send ${host} out`);
    await see('2-out', `Out of the room, please${host}`);
    inSight += await screens();
    await show.go('Show the room the secret');
    await see('3-secret', `Not a word to ${host}`);
    const quirks = await room.locator('.prompts li > :last-child').allTextContents();
    expect(quirks).toHaveLength(3);
    await show.go(`call ${host} back`);
    await see('4-back', `Come back in${host}`);
    inSight += await screens();
    await operator.keyboard.press('PageUp');
    await expect(room).toContainText(`Out of the room, please${host}`);
    inSight += await screens();
    await show.goUntil('Start');
    await show.go('Start');
    await see('5-party', `1 of 4 on stage${host} as Host`);
    await show.go('Enter');
    await see('6-enter', 'Enter');
    inSight += await screens();
    if (hasPhones) {
      await tap(phones[guest], 'See the secret');
      for (const quirk of quirks) await expect(phones[guest].locator('.secret-card')).toContainText(quirk);
      await show.shoot('structures-quirks-7', { guest: phones[guest] });
    } else {
      await operator.keyboard.press('p');
      await show.dialog.getByRole('button', { name: `Anyone but ${host}` }).hover();
      inSight += await screens();
      await operator.mouse.down();
      for (const quirk of quirks) await expect(show.dialog.locator('.secret-card')).toContainText(quirk);
      await show.shoot('structures-quirks-7', { operator });
      await operator.mouse.up();
      await operator.keyboard.press('Escape');
    }
    await show.advance(300_000);
    await show.goUntil('Reveal all');
    await see('8-finish', 'Finish it!');
    for (const quirk of quirks) expect(inSight).not.toContain(quirk);
    if (hasPhones) {
      await expect(phones[host].getByText('Finish it!')).toBeVisible();
      const sent = (name) =>
        quirks.filter((quirk) => phones[name].heard.join().includes(JSON.stringify(quirk).slice(1, -1)));
      expect({ host: sent(host), guest: sent(guest) }).toEqual({ host: [], guest: quirks });
    }
    await show.go('Reveal all');
    await see('9-reveal', quirks[0]);
  });
}

test('the last line is on the screen when the players are told to finish', { tag: '@tour' }, async ({ show }) => {
  await begin(show, ready('first-line-last-line'), FOUR);
  await show.go('Places for');
  await show.go('Start');
  const lastLine = await roomOf(show).locator('.prompts li').last().textContent();
  await show.advance(180_000);
  await look(show, 'last-line', `Finish it!${lastLine}`);
  await expectToFit(show.audience, 'the last line');
});

test('a secret role looks like any other, on a phone and at the laptop', async ({ show }) => {
  const { operator } = show;
  const mission = 'Get someone to sit on the floor';
  const beat = {
    id: 'scene',
    title: 'The office',
    who: { kind: 'everyone' },
    roles: [{ id: 'mole', name: 'Mole', isSecret: true }],
    prompts: [{ id: 'mission', label: 'A mission', deck: 'ours', goesTo: 'role', role: 'mole', seenBy: 'owner' }],
    clock: { kind: 'down', seconds: 180, wrapSeconds: 30 },
    reveals: true,
  };
  await begin(
    show,
    { name: 'The Mole', beats: [beat], decks: [{ id: 'ours', name: 'Missions', cards: [mission] }] },
    FOUR,
  );
  const phones = Object.values(await seatAll(show, FOUR.slice(0, 2)));
  await show.go('Places for');
  await look(show, 'mole-1-places', 'Hidden among them');
  const shapeOf = async (page) => ({
    box: await page.locator('.secret-card').boundingBox(),
    lines: await page.locator('.secret-card p').count(),
  });
  const cards = [];
  const read = async (page) => {
    cards.push(await page.locator('.secret-card').textContent());
    return shapeOf(page);
  };

  const atLaptop = [];
  for (const name of FOUR.slice(2)) {
    await show.go(`Call ${name} to the laptop`);
    await look(show, 'mole-2-called', name);
    await expect(operator.locator('body')).not.toContainText(/You are|floor/);
    await operator.keyboard.down('p');
    atLaptop.push(await read(operator));
    await show.shoot(`structures-mole-3-${name}`, { operator });
    await expectAccessible(operator, 'the hand-out');
    await operator.keyboard.up('p');
    await expect(operator.locator('.secret-card')).toHaveCount(0);
  }
  expect(atLaptop[0]).toEqual(atLaptop[1]);

  await show.go('Start');
  await look(show, 'mole-4-playing', 'The office');
  const onPhones = [];
  for (const phone of phones) {
    await phone.setViewportSize({ width: 320, height: 480 });
    await show.shoot('structures-mole-5-small', { phone });
    await tap(phone, 'See the secret');
    onPhones.push(await read(phone));
  }
  expect(onPhones[0]).toEqual(onPhones[1]);
  expect(cards.filter((card) => card.includes('You are not the Mole'))).toHaveLength(3);
  expect(cards.filter((card) => card.includes(mission))).toEqual([expect.stringContaining('You are the Mole')]);
  await phones[1].setViewportSize({ width: 568, height: 320 });
  await show.shoot('structures-mole-6', { small: phones[0], sideways: phones[1] });
  await expectAccessible(phones[0], 'a secret on a phone');
  await tapAway(phones[1], 'Cover it');

  await operator.keyboard.press('p');
  await show.dialog.getByRole('button', { name: FOUR[3] }).hover();
  await operator.mouse.down();
  await expect(show.dialog.locator('.secret-card')).toContainText('You are');
  await operator.mouse.up();
  await operator.keyboard.press('Escape');
  await show.advance(155_000);
  await look(show, 'mole-7-wrap', 'Wrap it up', { sideways: phones[1] });
  await show.go('Reveal all');
  await look(show, 'mole-8-reveal', mission);
});

test('users’ text stays text, and the longest fits with 14 players and 12 prompts', async ({ show }) => {
  const markup = '<img src=x onerror=alert(1)><b>';
  const filled = (length) => `${markup} ${'A long and winding suggestion. '.repeat(70)}`.slice(0, length).trim();
  const word = 'W'.repeat(60);
  const prompts = (more) =>
    Array.from({ length: 12 }, (_, place) => ({ id: `p${place}`, label: filled(60), deck: 'long', ...more }));
  const beat = { title: word, words: filled(300), note: filled(300), who: { kind: 'everyone' } };
  const structure = {
    name: filled(60),
    about: filled(300),
    howToPlay: filled(2000).replaceAll(/(.{160})./g, '$1\n'),
    decks: [{ id: 'long', name: 'Long', cards: [filled(300)] }],
    beats: [
      { ...beat, id: 'one', prompts: prompts({ staysUp: true }) },
      {
        ...beat,
        id: 'two',
        who: { kind: 'same', beat: 'one' },
        roles: [{ id: 'host', name: filled(60) }],
        prompts: prompts({ seenBy: 'allBut', hiddenFrom: 'host' }),
        vote: { question: filled(300) },
        reveals: true,
      },
    ],
  };
  await begin(show, structure, FOURTEEN);
  await show.operator.keyboard.press('*');
  const phone = await show.seat(FOURTEEN[0]);
  await phone.setViewportSize({ width: 320, height: 480 });
  const see = async (name) => {
    await look(show, `longest-${name}`, markup, { phone });
    await expectToFit(show.audience, name);
    for (const page of [show.audience, show.operator, phone])
      await expect(page.locator('img[src=x], b')).toHaveCount(0);
  };
  await see('1-title');
  await show.operator.keyboard.press('i');
  await expect(roomOf(show)).toContainText('How to play');
  await see('2-how-to-play');
  await show.operator.keyboard.press('i');
  await show.go();
  await type(show, 't', filled(300));
  await see('3-prompts');
  await show.go('Places');
  await see('4-places');
  await show.goUntil('Clear the screen');
  await see('5-secret');
  await show.goUntil('Call the vote');
  await see('6-playing');
  await show.go();
  for (const choice of FOURTEEN.keys())
    await show.order({ type: 'act', activity: 'structures', command: { type: 'countHand', choice } });
  await see('6-vote');
  await show.go();
  await see('6-count');
  await show.go();
  await see('7-reveal');
});
