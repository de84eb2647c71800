import { readFileSync } from 'node:fs';
import { troupeFormat } from '../../../shared/documents/troupe';
import { HOUR, isoDayOf } from '../../../shared/util/time';
import { Theatre } from '../../electron/archive/theatre';
import { expect, test } from '../../support/browser';

const WEEK = 7 * 24 * HOUR;

test('a term is planned, two weeks are taught, and the third is handed over and back', async ({ show }) => {
  const { operator, dialog } = show;
  const start = show.clock.wall();
  const week = (number) => operator.getByRole('listitem').filter({ hasText: `Week ${number} ` });
  // The page goes by its own calendar, so the weeks are moved under it.
  const today = await operator.evaluate(() => Date.now());
  async function teach(number, title) {
    await operator.getByLabel('First date').fill(isoDayOf(today - (number - 1) * WEEK));
    await show.button('Home').click();
    await show.inspect(`course-home-${number}`);
    await operator.getByRole('button', { name: `Our troupe: week ${number}` }).click();
    await expect(show.goButton).toContainText(`Begin ${title}`);
  }
  async function playAndLeave() {
    for (let press = 0; press < 4; press++) await show.go();
    await show.order({ type: 'goHome' });
    show.clock.jump(WEEK);
    await operator.getByRole('button', { name: /^Classes/ }).click();
  }

  await show.setUp('Classes', ['Ada', 'Ben', 'Chloé', 'Dev']);
  await show.button('Needs').click();
  await dialog.getByLabel('Person').selectOption('Ada');
  await dialog.getByLabel('Hearing').check();
  await show.button('Done').click();
  await show.button('Start a course').click();
  await show.shoot('course-start', { operator });
  await show.button('Start the course').dblclick();
  await expect(week(8)).toBeVisible();
  await teach(1, 'Play, and get it wrong');
  await playAndLeave();
  await expect(week(1)).toContainText('Taught');

  await teach(2, '');
  await show.shoot('course-left-over', { operator });
  await show.button('Add Presents').click();
  await expect(operator.getByLabel('The chosen plan')).toContainText('Presents');
  await expect(show.button('Add Presents')).toBeHidden();
  await playAndLeave();
  await show.button('Cancel week 4').click();
  await expect(operator.getByText('Cancelled.')).toBeVisible();
  await show.inspect('course-page');

  await show.button('Hand over').click();
  await expect(dialog.getByLabel('Needs (1)')).not.toBeChecked();
  await dialog.getByRole('button', { name: 'Show private reminders' }).click();
  await expect(dialog).toContainText('Ada · Needs');
  await show.inspect('course-hand-over');
  const [download] = await Promise.all([operator.waitForEvent('download'), show.button('Save the file').click()]);
  const out = { name: download.suggestedFilename(), text: readFileSync(await download.path(), 'utf8') };

  const colleague = await new Theatre({ startsAt: start + 2 * WEEK + HOUR }).open();
  await colleague.take(out);
  const { troupe } = colleague.view.settings;
  const { course, people } = colleague.stage.library.get(troupeFormat, troupe);
  expect(people.filter(({ needs }) => needs)).toEqual([]);
  await colleague.order('setUpWeek', { troupe, planId: course.weeks[2].planId });
  for (let press = 0; press < 4; press++) await colleague.go();
  await colleague.order('note', { text: 'Ben wants a solo', isNextTime: true });
  await colleague.order('goHome');
  const back = await colleague.order('packClass', { troupe, parts: ['notes', 'wishes'] });
  await colleague.close();

  await show.button('Edit week 5').click();
  await dialog.getByLabel('Homework').fill('Bring a hat.');
  await show.shoot('course-week', { operator });
  await show.button('Done').click();
  await operator
    .locator('input[type=file]')
    .setInputFiles({ name: back.name, mimeType: 'text/plain', buffer: Buffer.from(back.text) });
  await expect(dialog).toContainText('1 run for the Archive');
  await show.shoot('course-back', { operator });
  await show.button('Bring it in').click();
  await expect(week(3)).toContainText('Taught');
  await expect(week(5)).toContainText('Bring a hat.');
  await expect(operator.getByLabel('Ben wants a solo')).toBeVisible();
  await operator.getByLabel('Register', { exact: true }).check();
  await expect(operator.getByRole('row', { name: /^Ada/ })).toContainText('3 of 3');
});

test('a syllabus that is imported at set-up becomes the class’s weeks', async ({ show }) => {
  await show.setUp('Workshop');
  await show.choosePlan('Import');
  await show.dialog.getByRole('textbox').fill('Week,Activity,Minutes\n1,Names,15\n1,Lantern Walk,20\n2,Echo Market,25');
  await show.button('Preview').click();
  await show.button('Import a course of 2 weeks').click();
  await show.button('Start the course').click();
  await expect(show.operator.locator('.course-weeks > li')).toHaveText([/^Week 1.*35 min/, /^Week 2.*25 min/]);
});
