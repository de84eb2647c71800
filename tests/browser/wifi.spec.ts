import { accessIn } from '../../electron/stage/phones/phone-access';
import { newBlock, numbered } from '../../shared/activities/workshop/plan/blocks';
import { troupeOf } from '../electron/archive/theatre';
import { expect, LAN_NAME, test } from '../support/browser';
import { recordTraffic } from '../support/checks/recorder';
import { addMedia, png, sample } from '../support/samples/media';

const NAMES = ['Ottoline', 'Zbigniew', 'Perpetua', 'Xiomara', 'Thelonius', 'Guinevere'];
const button = (page, name) => page.getByRole('button', { name });
const among = (recorder, wanted) => {
  const everything = recorder.everything();
  return wanted.filter((one) => everything.includes(one));
};

/** Unlike `phoneAt`'s, this page makes its own keys. */
async function deviceAt(show, url, viewport = { width: 360, height: 640 }) {
  const page = await show.newPage({ viewport, hasTouch: true });
  await page.goto(url.replace('127.0.0.1', LAN_NAME));
  return page;
}

test('a recording of the Wi-Fi holds no name, secret, message, code or token', async ({ show }) => {
  await show.setUp('Cardenio', NAMES);
  await show.goUntil(/Signal the wrap/);
  const door = await show.enablePhones();
  const recorder = await recordTraffic(door.join.url);
  const holder = show.stage.live.run.record(0).facts.scenes.at(-1).holders.at(-1).player;

  const phone = await deviceAt(show, recorder.via(new URL(door.join.url).origin));
  await phone.getByLabel('The code').fill(door.join.code);
  await button(phone, 'Join').tap();
  await button(phone, holder).tap();
  await button(phone, /^Yes/).tap();
  await expect(phone.getByText('1 of 19')).toBeVisible();
  await phone.reload();
  await button(phone, /Tap anywhere/).tap();
  await expect(phone.getByText('2 of 19', { exact: true })).toBeVisible();

  const remote = await deviceAt(show, recorder.via(door.remote.url));
  await expect(button(remote, /^GO/)).toBeVisible();
  // It arrives by the players' address, and moves on to its own page.
  const screen = await deviceAt(show, recorder.via(door.screen.url.replace('/screen', '/')));
  await expect(screen.locator('.room')).toContainText(holder);
  const wings = await deviceAt(show, recorder.via(door.performers.url));
  await expect(wings.locator('main')).toContainText(holder);

  recorder.cut();
  await show.order({ type: 'message', text: 'Mind the trapdoor' });
  for (const page of [phone, screen, wings]) await expect(page.getByText('Mind the trapdoor').first()).toBeVisible();

  const { codes, seats } = accessIn(show.stage.library);
  const secrets = [...NAMES, 'Mind the trapdoor', 'Yes, and', ...Object.values(codes), seats[0].token, '"command"'];
  expect(among(recorder, secrets)).toEqual([]);
  expect(recorder.everything().toString('latin1')).not.toMatch(/^(GET|HEAD) \S*\?|^(referer|cookie|set-cookie):/im);
  // No key is used twice, so the recording and a guessed code together open nothing.
  const keys = recorder
    .links()
    .flatMap(({ up, down }) => [up[0], down[0]].flatMap((first) => first?.toString('hex', 0, 32) ?? []));
  expect(keys.length).toBeGreaterThanOrEqual(20);
  expect(new Set(keys).size).toBe(keys.length);

  await test.step('the same recorder does read the plain link of this machine’s own console', async () => {
    const plain = await recordTraffic(show.server.operatorUrl);
    await show.operator.goto(plain.via(show.server.operatorUrl));
    await show.go();
    expect(among(plain, [holder, '"command"'])).toEqual([holder, '"command"']);
    plain.close();
  });
  recorder.close();
});

test('another screen gets its logo and pictures sealed', async ({ show }) => {
  const files = {
    'logo.png': png({ width: 1200, height: 200 }),
    'poster.png': png({ colour: '#2040c0', width: 600, height: 900 }),
    'moving.gif': sample('picture.gif'),
  };
  const media = [];
  for (const [name, bytes] of Object.entries(files)) media.push(await addMedia(show.stage, name, bytes));
  const [logo, ...pictures] = media;
  const blocks = numbered(
    pictures.map((picture) => ({ ...newBlock('talk'), title: picture.name, effects: { picture } })),
  );
  const plan = { name: 'Tonight', startTime: null, finishTime: null, blocks };
  await show.order({ type: 'save', kind: 'troupe', id: 'ours', data: { ...troupeOf(NAMES), face: { logo } } });
  await show.order({ type: 'save', kind: 'workshop-setup', id: 'current', data: { plan } });
  await show.editPlan();
  await show.button('Make it a show').click();
  await show.dialog.getByLabel('Walk-in and interval').check();
  await show.operator.keyboard.press('Escape');
  const { screen: invite } = await show.enablePhones();
  const recorder = await recordTraffic(invite.url);
  const screen = await deviceAt(show, recorder.via(invite.url), { width: 1280, height: 720 });

  await show.go('Begin');
  await expect(screen.locator('.crest img')).toHaveJSProperty('naturalWidth', 1200);
  await show.shoot('wifi-logo', { screen });
  await show.go('Start poster.png');
  await expect(screen.locator('canvas')).toHaveJSProperty('height', 900);
  await show.shoot('wifi-poster', { screen });
  await show.go('Start moving.gif');
  await expect.poll(() => screen.locator('.room img').evaluate(({ naturalWidth }) => naturalWidth)).toBeGreaterThan(0);
  await show.shoot('wifi-gif', { screen });

  const ends = Object.values(files).map((bytes) => bytes.subarray(-24));
  expect(among(recorder, [...ends, ...media.map(({ hash }) => hash), invite.code])).toEqual([]);
  recorder.close();
});

test('scanning another code into the same tab takes it up, and only the remote fetches its script', async ({
  show,
}) => {
  const { join, remote } = await show.enablePhones();
  const phone = await deviceAt(show, join.url);
  await expect(phone.getByText('Who are you?')).toBeVisible();
  const fetched = () => phone.evaluate("performance.getEntriesByType('resource').map(({ name }) => name).join()");
  expect(await fetched()).not.toContain('/assets/remote-');
  await phone.goto(remote.url.replace('127.0.0.1', LAN_NAME));
  await expect(button(phone, /^Cardenio/)).toBeVisible();
  expect(await fetched()).toContain('/assets/remote-');
});

test('the host’s own windows load no cryptography', async ({ show }) => {
  await show.setUp('Cardenio');
  await show.go();
  const scriptsOf = (page) =>
    page.evaluate(() =>
      performance
        .getEntriesByType('resource')
        .map(({ name }) => name)
        .join(),
    );
  for (const page of [show.operator, show.audience]) expect(await scriptsOf(page)).not.toContain('sealed-socket');
  expect(await scriptsOf(await deviceAt(show, (await show.enablePhones()).screen.url))).toContain('sealed-socket');
});
