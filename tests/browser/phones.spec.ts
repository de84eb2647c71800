import { expect, test } from '../support/browser';
import { expectToFitPhone } from '../support/checks/inspect';

const NAMES = ['Ines', 'Tomasz', 'Priya', 'Yusuf', 'Wren', 'Odile'];
const PHRASES = /Yes, and|Nay, because|I propose|Let me be blunt|Make haste, for/;
const button = (phone, name) => phone.getByRole('button', { name });
const holderOf = (show) => show.stage.live.run.record(0).facts.scenes.at(-1).holders.at(-1).player;

async function tapFor(target, result) {
  await target.tap();
  await expect(result).toBeVisible();
}

const turnLine = (phone, to) => tapFor(button(phone, /Tap anywhere/), phone.getByText(`${to} of 19`, { exact: true }));

async function inSceneWithHolder(show, prepare) {
  await show.setUp('Cardenio', NAMES);
  await show.goUntil(/Signal the wrap/);
  const phone = await show.seat(holderOf(show), prepare);
  await expect(phone.getByText('1 of 19')).toBeVisible();
  return phone;
}

test('six phones play a whole Cardenio, and phrases go to the holder alone', async ({ show }) => {
  const { operator, audience } = show;
  const overheard = [];
  for (const page of [operator, audience]) {
    page.on('websocket', (socket) =>
      socket.on('framereceived', ({ payload }) => show.stage.live && overheard.push(String(payload))),
    );
    await page.reload();
  }
  await show.setUp('Cardenio', NAMES.slice(0, 5));
  await operator.getByLabel('Scenes before the Final').fill('2');
  await operator.getByLabel('Scenes before the Final').blur();

  const phones = {};
  await test.step('joining, by a typed code and by the scanned address', async () => {
    await operator.keyboard.press('j');
    await show.dialog.getByLabel('This computer’s address').selectOption('127.0.0.1');
    await show.shoot('phones-00-off');
    await show.button('Turn phones on').click();
    await show.button('Show it to the room').click();
    const { join, remote } = show.stage.status.door;
    await expect(audience.locator('.room')).toContainText(join.code);
    expect(JSON.stringify(overheard)).not.toContain(remote.code);

    const odile = await show.phoneAt(new URL(join.url).origin);
    expect(await odile.evaluate(() => window.isSecureContext)).toBe(false);
    await odile.getByLabel('The code').fill(join.code.toLowerCase());
    await show.inspect('phones-01-code', { odile });
    await expectToFitPhone(odile, 'small-code');
    await button(odile, 'Join').tap();
    for (const name of NAMES.slice(0, 5)) phones[name] = await show.seat(name);
    await expect(button(odile, 'Ines (joined)')).toBeDisabled();
    await odile.getByLabel('Type your name').fill('Odile');
    await show.inspect('phones-02-names', { odile, ines: phones.Ines });
    await expectToFitPhone(odile, 'small-names');
    await button(odile, 'Add me').tap();
    phones.Odile = odile;
    await expect(operator.getByText('6 phones')).toBeVisible();
    await operator.keyboard.press('Escape');
  });

  const others = () => NAMES.filter((name) => name !== holderOf(show)).map((name) => phones[name]);
  /** Only the holder's phone has been sent a phrase since this was last asked. */
  function expectOnlyHolderHeard() {
    expect(NAMES.filter((name) => PHRASES.test(phones[name].heard.splice(0).join()))).toEqual([holderOf(show)]);
  }

  await show.goUntil(/Signal the wrap/);
  await test.step('a scene run from the holder’s phone, with a fight and a Stop', async () => {
    const holder = phones[holderOf(show)];
    const [other] = others();
    await turnLine(holder, 2);
    await turnLine(holder, 3);
    await button(holder, 'Back').tap();
    await expect(operator.getByText('line 2 of 19')).toBeVisible();
    await show.inspect('phones-03-scene', { holder, other });
    await expectToFitPhone(holder, 'small-holder');
    await expectToFitPhone(other, 'small-actor');
    await operator.keyboard.press('f');
    await expect(show.goButton).toContainText('End the fight');
    await expect(button(other, 'Finish it!')).toHaveCount(0);
    await show.advance(60_000);
    await show.shoot('phones-04-may-finish', { other });
    await expectToFitPhone(other, 'small-may-finish');
    await button(other, 'Finish it!').tap();
    await expect(audience.getByText('Finish it!')).toBeVisible();
    await show.shoot('phones-05-finish', { other });
    await button(other, 'Stop the game').tap();
    await expect(audience.getByText('We hold here')).toBeVisible();
    await expect(show.operator.getByText('Someone has called stop from their phone')).toBeVisible();
    await show.shoot('phones-06-hold', { holder });
    await show.go('Resume');
    await show.go('End the fight');
    await button(holder, 'Skip to 19').tap();
    await expect(holder.getByText('Make haste, for…')).toBeVisible();
    await show.shoot('phones-07-last', { holder });
    await button(holder, 'Signal the wrap').tap();
    await expect(audience.getByText('Wrap it up')).toBeVisible();
    await show.shoot('phones-08-wrap', { holder, other });
    await tapFor(button(holder, /end the scene/), show.button('GO · Start scene II'));
    expectOnlyHolderHeard();
  });

  await show.go('Start scene II');
  await turnLine(phones[holderOf(show)], 2);
  await show.goUntil(/Most agree/);
  await test.step('the vote', async () => {
    for (const [index, name] of NAMES.entries())
      await button(phones[name], index < 4 ? 'Yes, the Final' : 'Not yet').tap();
    await expect(audience.getByText('4 for, 2 against')).toBeVisible();
    await show.shoot('phones-09-vote', { ines: phones.Ines });
    await expectToFitPhone(phones.Ines, 'small-vote');
    expectOnlyHolderHeard();
  });

  await show.goUntil(/Enter/);
  await test.step('entrance cues and a hand-off', async () => {
    const waiting =
      phones[
        show.stage.navigation.roster.find(
          ({ id }) => id === show.stage.live.run.games.host.state.context.wings[0].player,
        ).name
      ];
    await expect(waiting.getByText('Wait in the wings')).toBeVisible();
    await show.shoot('phones-10-wings', { waiting });
    await expectToFitPhone(waiting, 'small-wings');
    await show.advance(120_000);
    await expect(waiting.getByText('Enter now')).toBeVisible();
    await show.shoot('phones-11-enter', { waiting });
    const holder = phones[holderOf(show)];
    await turnLine(holder, 2);
    expectOnlyHolderHeard();
    await button(holder, 'Hand it on').tap();
    await show.shoot('phones-12-hand-on', { holder });
    await expectToFitPhone(holder, 'small-hand-on');
    await holder.locator('.menu-list button').first().tap();
    await expect(holder.getByText(PHRASES)).toHaveCount(0);
    await expect(phones[holderOf(show)].getByText('2 of 19')).toBeVisible();
    expectOnlyHolderHeard();
  });

  await show.goUntil(/Curtain call/);
  await phones.Wren.getByLabel('Your line').fill('Unhand my turnip');
  await button(phones.Ines, 'Stop the game').tap();
  await expect(phones.Wren.getByText('We hold here')).toBeVisible();
  await show.go('Resume');
  await button(phones.Wren, 'Send').tap();
  await show.shoot('phones-13-remember', { wren: phones.Wren });
  await expectToFitPhone(phones.Wren, 'small-remember');
  await phones.Ines.getByLabel('Your line').fill('Never sent');
  await show.go('Show line 1 of 1');
  await expect(audience.getByText('Unhand my turnip')).toBeVisible();
  await show.goUntil();
  expect(overheard.join()).toContain('a grievance is aired');
  // On a busy machine a phone's link can drop, and the console then rightly has the Sheepskin until it is back.
  const whileLinked = overheard.filter((frame) => !frame.includes('until its phone is connected again'));
  expect(whileLinked.join()).not.toMatch(PHRASES);

  await test.step('in the next play a character can be chosen, and an unsent line is gone', async () => {
    const { Ines: ines } = phones;
    await show.order({ type: 'setUp', activity: 'cardenio' });
    show.clock.advance(400);
    await show.order({ type: 'go' });
    await button(ines, 'Choose my character').tap();
    await expectToFitPhone(ines, 'small-claim');
    await button(ines, /^Lucinda/).tap();
    await expect(ines.getByText('You have chosen Lucinda')).toBeVisible();
    for (let press = 0; press < 60 && !show.stage.live.run.games.host.state.matches('epilogue'); press++) {
      show.clock.advance(400);
      await show.order({ type: 'go' });
    }
    await expect(ines.getByLabel('Your line')).toHaveValue('');
  });
});

test('a phone is right again, with no joining, after a reload, dead Wi-Fi, a sleep and a restart of the host', async ({
  show,
}) => {
  // Dead Wi-Fi closes nothing: messages just stop. The page's timers are stepped, so "2 s" is no race.
  const wifi = { isUp: true, era: 0, dials: 0 };
  const phone = await inSceneWithHolder(show, async (page) => {
    await page.clock.install({ time: new Date('2001-02-03T04:05:06') });
    await page.routeWebSocket(/link/, (link) => {
      wifi.dials += 1;
      if (!wifi.isUp) return;
      const { era } = wifi;
      const host = link.connectToServer();
      link.onMessage((message) => era === wifi.era && host.send(message));
      host.onMessage((message) => era === wifi.era && link.send(message));
    });
  });
  await turnLine(phone, 2);
  await phone.reload();
  await expect(phone.getByText('2 of 19')).toBeVisible();
  const stopTime = async () => phone.clock.pauseAt((await phone.evaluate(() => Date.now())) + 500);

  await stopTime();
  Object.assign(wifi, { isUp: false, era: 1 });
  await button(phone, /Tap anywhere/).tap();
  await phone.clock.runFor(6000);
  await expect(phone.getByText('Reconnecting')).toBeVisible();
  await expect(show.operator.getByText('On this screen until its phone is connected again')).toBeVisible();
  await show.shoot('phone-lost', { operator: show.operator });
  await show.operator.keyboard.press('PageUp');
  wifi.isUp = true;
  await phone.clock.runFor(1200);
  await expect(phone.getByText('1 of 19')).toBeVisible();
  await expect(phone.getByRole('alert')).toBeEmpty();
  await expect(show.operator.getByText('line 1 of 19')).toBeVisible();

  // Asleep, the page's timers stood still, so only waking can tell it that its link is dead.
  wifi.era = 2;
  await show.advance(500);
  await show.operator.keyboard.press(']');
  await expect(show.operator.getByText('line 2 of 19')).toBeVisible();
  await phone.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(phone.getByText('2 of 19')).toBeVisible();

  await show.stop();
  await expect(phone.getByText('Reconnecting')).toBeVisible();
  // Failed dials would make the browser delay the one that matters.
  await Promise.all([phone.waitForEvent('requestfailed'), phone.clock.runFor(600)]);
  await expect(async () => {
    const { dials } = wifi;
    await phone.clock.runFor(1800);
    expect(wifi.dials).toBe(dials);
  }).toPass({ timeout: 15_000 });
  await show.start();
  await phone.clock.runFor(1200);
  await expect(phone.getByText('We hold here')).toBeVisible();
  await phone.clock.resume();
  await show.go('Resume');
  await turnLine(phone, 3);

  await show.go('Signal the wrap');
  await show.advance(15_000);
  await expect(phone.getByRole('timer')).toHaveText(/^0:[34]\d$/);
});

test('on plain HTTP, a tap starts the silent video that keeps the screen awake, until it is switched off', async ({
  show,
}) => {
  show.playsKeepAwakeVideo = true;
  const phone = await inSceneWithHolder(show, (page) =>
    page.addInitScript(() => {
      const { play } = HTMLMediaElement.prototype;
      HTMLMediaElement.prototype.play = function () {
        window.video = this;
        return play.call(this);
      };
    }),
  );
  await expect
    .poll(() => phone.evaluate(() => 'wakeLock' in navigator || window.video.paused || window.video.currentTime === 0))
    .toBe(false);

  const awake = phone.getByLabel('Keep the screen on');
  await tapFor(button(phone, 'Not me'), awake);
  await awake.uncheck();
  await show.shoot('phones-awake', { phone });
  expect(await phone.evaluate(() => window.video.paused)).toBe(true);
  await phone.reload();
  await turnLine(phone, 2);
  expect(await phone.evaluate(() => 'video' in window)).toBe(false);
});

test('a shared phone carries the Sheepskin all evening, and the operator can peek and free a seat', async ({
  show,
}) => {
  const own = await inSceneWithHolder(show);
  const shared = await show.seat('The shared phone');
  await expect(own.getByText(PHRASES)).toBeVisible();
  await expect(shared.getByText(PHRASES)).toHaveCount(0);
  await show.go('Signal the wrap');
  await show.goUntil(/Signal the wrap/);
  await turnLine(shared, 2);

  await expect(show.operator.getByText(PHRASES)).toHaveCount(0);
  await show.operator.keyboard.down('p');
  await expect(show.operator.getByText(PHRASES)).toHaveText(await shared.getByText(PHRASES).textContent());
  await show.operator.keyboard.up('p');
  await expect(show.operator.getByText(PHRASES)).toHaveCount(0);

  await show.operator.keyboard.press('j');
  await show.button('Free seat: The shared phone').click();
  await expect(shared.getByText('Who are you?')).toBeVisible();

  await test.step('a wrong name gives nothing away, and can be given back', async () => {
    const name = holderOf(show);
    shared.heard.length = 0;
    await button(shared, name).tap();
    await expect(shared.getByText(`Are you ${name}?`)).toBeVisible();
    await expectToFitPhone(shared, 'small-are-you');
    await button(shared, 'No, go back').tap();
    expect(shared.heard.join()).not.toMatch(PHRASES);
    await button(shared, name).tap();
    await button(shared, /^Yes/).tap();
    await expect(shared.locator('.phone-seat')).toContainText(name);
    await button(shared, 'Not me').tap();
    await button(shared, 'Choose another name').tap();
    await expect(button(shared, name)).toBeEnabled();
  });
});

test('the remote runs the show, and a screen’s code makes another audience screen', async ({ show }) => {
  const door = await show.enablePhones();
  const remote = await show.phoneAt(door.remote.url);
  const screen = await show.phoneAt(new URL(door.screen.url).origin);
  await screen.getByLabel('The code').fill(door.screen.code);
  await button(screen, 'Join').tap();
  await show.goUntil(/Signal the wrap/);
  await show.advance(500);
  await button(remote, 'GO · Signal the wrap').tap();
  await expect(screen.getByText('Wrap it up')).toBeVisible();
  await button(remote, '+1 min').tap();
  await expect(screen.getByRole('timer')).toHaveText(/^(2:00|1:[45]\d)$/);
  await show.inspect('phones-14-remote', { remote });
  await button(remote, 'Undo “Add time”').tap();
  await expect(button(remote, 'Undo “Signal the wrap”')).toBeVisible();
  await screen.keyboard.press('PageDown');
  await button(remote, 'Hold').tap();
  await expect(screen.getByText('We hold here')).toBeVisible();
  await expect(show.button('Undo “Signal the wrap”')).toBeVisible();
});
