import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { newBlock, numbered } from '../../shared/activities/workshop/plan/blocks';
import { expect, test } from '../support/browser';
import { expectAccessible } from '../support/checks/inspect';
import { addMedia, chooseMedia, png, wav } from '../support/samples/media';

test('pictures and sounds are chosen in the editors, are ready on their cue, and may go missing', async ({ show }) => {
  const { operator, audience } = show;
  const lost = {
    picture: await addMedia(show.stage, 'Lost.png', png()),
    sound: await addMedia(show.stage, 'Lost.wav', wav()),
  };
  const poster = await addMedia(show.stage, 'Poster.png', png({ colour: '#2040c0', width: 600, height: 900 }));
  const blocks = numbered([
    { ...newBlock('talk'), title: 'Welcome', words: 'Words over the brightest picture' },
    { ...newBlock('talk'), title: 'The poster', effects: { picture: poster, isPictureAlone: true } },
    { ...newBlock('talk'), title: 'Gone', effects: { ...lost, isPictureAlone: true } },
  ]);
  const plan = { name: 'Tonight', startTime: null, finishTime: null, blocks };
  await show.order({ type: 'save', kind: 'workshop-setup', id: 'current', data: { plan } });
  await show.editPlan();

  await show.button('Make it a show').click();
  await show.dialog.getByLabel('Walk-in and interval').check();
  await show.dialog.getByLabel('Walk-in music and pictures').click();
  await chooseMedia(show.dialog, 'Walk-in pictures', { 'Green.png': png({ colour: '#008000' }) });
  await show.shoot('walk-in', { operator });
  await show.dialog.getByLabel('Cue sounds').check();
  await show.dialog.getByLabel('The wrap').selectOption('Doorbell');
  await show.shoot('cue-sounds', { operator });
  await show.dialog.getByLabel('Sound pad').check();
  await show.dialog.getByLabel('Pad 2').selectOption('A file of our own');
  await chooseMedia(show.dialog, 'File', { 'Gong.wav': wav({ pitch: 200 }) });
  await expectAccessible(operator, 'the pad’s set-up');
  await show.shoot('pad-set-up', { operator });
  await operator.keyboard.press('Escape');

  await operator.getByRole('row', { name: /Welcome/ }).click();
  await show.button('Picture and sound').click();
  await chooseMedia(show.dialog, 'Picture or film', {
    'Snow.png': png({ colour: '#ffffff', width: 4000, height: 3000 }),
  });
  await show.shoot('effects', { operator });
  await operator.keyboard.press('Escape');
  await show.shoot('block', { operator });
  show.expectedError = /404/;
  for (const { hash } of Object.values(lost)) rmSync(join(show.folder, 'media', hash));

  const canvas = audience.locator('canvas');
  const colour = () =>
    canvas.evaluate((shown) => {
      const copy = document.createElement('canvas').getContext('2d');
      copy.drawImage(shown, 0, 0);
      return [...copy.getImageData(1, 1, 1, 1).data];
    });
  const fetched = [];
  audience.on('requestfinished', (request) => fetched.push(request.url()));
  await show.go('Begin');
  await expect(audience.getByText('Tonight', { exact: true })).toBeVisible();
  await show.advance(8000);
  await expect.poll(colour).toEqual([0, 128, 0, 255]);

  await show.go('Start Welcome');
  await expect.poll(colour).toEqual([255, 255, 255, 255]);
  expect(await canvas.evaluate(({ width }) => width)).toBe(1280);
  await expect(audience.getByText('Words over the brightest picture')).toBeVisible();
  await show.shoot('behind');
  await expectAccessible(operator, 'the console of a show');

  const remote = await show.phoneAt((await show.enablePhones()).remote.url);
  await remote.getByRole('button', { name: 'Sound pad' }).waitFor();
  await show.shoot('remote', { remote });
  await remote.getByRole('button', { name: 'Sound pad' }).tap();
  await expect(remote.getByRole('button', { name: 'Gong' })).toBeVisible();
  await show.shoot('remote-pad', { remote });
  await expect.poll(() => fetched.join()).toContain(poster.hash);
  await remote.getByRole('button', { name: 'End with a sting' }).tap();
  await expect(canvas).toHaveCount(0);
  await show.go('Lights up');
  await expect.poll(colour).toEqual([32, 64, 192, 255]);
  await expect(audience.getByText('The poster')).toBeHidden();
  await show.button('Sound pad').click();
  await show.shoot('alone');

  await show.go('Start Gone');
  await expect(audience.getByText('Gone')).toBeVisible();
  await expect(operator.getByText('“Lost.wav” is missing or damaged')).toBeVisible();
});

test('a console that has not been clicked says that it cannot sound', async ({ show }) => {
  // Playwright's own scripts count as a click, so the page is watched through the stage until the click is meant.
  await show.order({ type: 'setUp', activity: 'cardenio' });
  await show.order({ type: 'go' });
  await Promise.all([show.audience.close(), show.operator.close()]);
  const page = await show.newPage();
  await page.goto(show.server.operatorUrl);
  await expect.poll(() => show.stage.status.soundProblem).toBe('blocked');
  await page.getByText('Click anywhere on this page').click();
  await expect(page.getByText('Click anywhere on this page')).toBeHidden();
});

test('a game block keeps its picture when it is given another game', async ({ show }) => {
  const effects = { picture: await addMedia(show.stage, 'Poster.png', png()) };
  const blocks = numbered([{ ...newBlock('game'), game: 'raven', effects, showsClock: true }]);
  const plan = { name: 'Tonight', startTime: null, finishTime: null, blocks };
  await show.order({ type: 'save', kind: 'workshop-setup', id: 'current', data: { plan } });
  await show.editPlan();
  await show.operator.getByLabel('Game', { exact: true }).selectOption({ label: 'Montage' });
  const [{ id }] = show.stage.library.all({ kind: 'plan' });
  const saved = () => JSON.parse(readFileSync(join(show.folder, `library/plan/${id}.json`), 'utf8'));
  await expect.poll(() => saved().data.blocks).toMatchObject([{ title: 'Montage', effects, showsClock: true }]);
});
