import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { app, type BrowserWindow, dialog, shell } from 'electron';
import { advise } from '../../shared/ruling';
import { messageOf } from '../../shared/words';
import { refusal, type Stage } from '../stage/stage';
import { LOG_FILE } from '../storage/error-log';

/** Saving what the operator's page would print, and showing the data folder. */
export function setupFiles(stage: Stage, operator: BrowserWindow): void {
  stage.handle({
    async savePdf({ name }) {
      const pdf = await operator.webContents.printToPDF({ preferCSSPageSize: true, printBackground: true });
      const { filePath } = await dialog.showSaveDialog(operator, {
        title: 'Save as PDF',
        defaultPath: join(app.getPath('documents'), `${name.replace(/[\\/:*?"<>|]/g, ' ').trim()}.pdf`),
        filters: [{ name: 'PDF', extensions: ['pdf'] }],
      });
      if (!filePath) return;
      try {
        await writeFile(filePath, pdf);
        return { ruling: advise(`Saved as ${basename(filePath)}.`) };
      } catch (error) {
        return refusal(`The PDF was not saved: ${messageOf(error)}`);
      }
    },
    reveal({ place }) {
      const { root } = stage.store.disk;
      if (place === 'data') void shell.openPath(root);
      else if (existsSync(join(root, LOG_FILE))) shell.showItemInFolder(join(root, LOG_FILE));
      else stage.alert('The error log is empty: nothing has gone wrong.');
    },
  });
}
