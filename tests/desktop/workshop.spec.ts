import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../support/desktop';

test('a ready plan runs from the home screen to its report with GO alone', async ({ show }) => {
  await show.editPlan();
  await show.goUntil();
  await expect(show.operator.getByRole('article')).toContainText('Planned against actual');
  await expect(show.operator.getByRole('article')).toContainText('Closing circle');
  await expect(show.audience.getByText('Thank you')).toBeVisible();
});

test('a plan is saved as a PDF of one page, and as CSV', async ({ show }) => {
  const [pdf, csv] = ['plan.pdf', 'plan.csv'].map((name) => join(process.env.SHOTS ?? show.folder, name));
  // The test answers the system's two save dialogs.
  await show.app.evaluate(
    ({ dialog, BrowserWindow }, paths) => {
      dialog.showSaveDialog = async () => ({ canceled: false, filePath: paths.pdf });
      BrowserWindow.getAllWindows()[0].webContents.session.on('will-download', (_, item) =>
        item.setSavePath(paths.csv),
      );
    },
    { pdf, csv },
  );
  await show.editPlan();
  await show.button('Print').click();
  await show.button('Export as CSV').click();
  await show.button('Save as PDF').click();
  const textOf = (path) => (existsSync(path) ? readFileSync(path, 'latin1') : '');
  await expect.poll(() => textOf(csv)).toContain('"Mirrors","Drill","11 min 30 s"');
  await expect.poll(() => textOf(pdf).match(/\/Type \/Page\b/g)).toHaveLength(1);
});
