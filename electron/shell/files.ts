import { once } from 'node:events';
import { existsSync, mkdtempSync } from 'node:fs';
import { readFile, rm } from 'node:fs/promises';
import { basename, extname, join } from 'node:path';
import { app, type BrowserWindow, type DownloadItem, dialog, shell } from 'electron';
import { asFileName } from '../../shared/util/text';
import { t } from '../../shared/words/words';
import { advice, type Handlers, type Outcome, refusal } from '../stage/handlers';
import type { Parts } from '../stage/parts';
import { LOG_FILE } from '../storage/error-log';
import { notSaved } from '../storage/errors';
import { type Content, replaceFile } from '../storage/whole-file';

type StageParts = Parts<'alerts' | 'clients' | 'media' | 'store'>;

/** Undefined if the user cancels. */
export async function askWhereToSave(name: string, window?: BrowserWindow): Promise<string | undefined> {
  const extension = extname(name).slice(1);
  const question = {
    title: t('Save as {format}', { format: extension.toUpperCase() }),
    defaultPath: join(app.getPath('documents'), asFileName(name)),
    filters: [{ name: extension.toUpperCase(), extensions: [extension] }],
  };
  const { filePath } = await (window ? dialog.showSaveDialog(window, question) : dialog.showSaveDialog(question));
  return filePath || undefined;
}

/** A file that is already there is replaced whole, or not at all. */
async function saveAs(operator: BrowserWindow, name: string, content: Content): Promise<Outcome> {
  const filePath = await askWhereToSave(name, operator);
  if (!filePath) return;
  try {
    await replaceFile(filePath, content);
    return advice(() => t('Saved as {file}.', { file: basename(filePath) }));
  } catch (error) {
    return refusal(() => notSaved(basename(filePath), error));
  }
}

/** Chromium would write straight over the chosen file, and fail without a word, so it gets a temporary one. */
async function saveDownload(operator: BrowserWindow, item: DownloadItem): Promise<Outcome> {
  const name = item.getFilename();
  const folder = mkdtempSync(join(app.getPath('temp'), 'make-haste-export-'));
  const temporary = join(folder, 'export');
  item.setSavePath(temporary);
  try {
    const [, state] = await once(item, 'done');
    if (state !== 'completed')
      return refusal(() => t('{file} was not saved. This computer’s disk may be full.', { file: name }));
    // A later listener can send a download elsewhere.
    return existsSync(temporary) ? await saveAs(operator, name, await readFile(temporary)) : undefined;
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** Saving what the operator's page prints or exports, and showing the data folder. */
export function setupFiles(
  stage: StageParts,
  operator: BrowserWindow,
): Pick<Handlers, 'savePdf' | 'saveZip' | 'reveal'> {
  operator.webContents.session.on('will-download', async (_, item) => {
    const { ruling } = (await saveDownload(operator, item)) ?? {};
    if (ruling) stage.clients.notifyOperators(ruling.reason);
  });
  return {
    async savePdf({ name }) {
      const pdf = await operator.webContents.printToPDF({ preferCSSPageSize: true, printBackground: true });
      return saveAs(operator, `${name}.pdf`, pdf);
    },
    saveZip({ zip }) {
      const file = stage.media.downloads.get(zip);
      return file
        ? saveAs(operator, file.name, file.content())
        : refusal(() => t('That file is no longer waiting. Save it again.'));
    },
    reveal({ place }) {
      const { root } = stage.store.disk;
      if (place === 'data') void shell.openPath(root);
      else if (existsSync(join(root, LOG_FILE))) shell.showItemInFolder(join(root, LOG_FILE));
      else stage.alerts.add(() => t('The error log is empty: nothing has gone wrong.'));
    },
  };
}
