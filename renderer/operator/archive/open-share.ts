import { isZip, sizeProblem } from '../../../shared/archive/share-file';
import { messageOf } from '../../../shared/util/text';
import { t } from '../../../shared/words/words';
import { notice } from '../../link/rulings';
import { notify, send } from '../kit/feedback';
import { sendFile } from '../kit/fields/send-file';

let isSending = false;

/** One with pictures or sounds may be of any size, so it is never held whole. */
async function sendZip(file: File): Promise<void> {
  const { name } = file;
  if (isSending) return;
  isSending = true;
  try {
    const sent = await sendFile(file, (share) => {
      const text = t('Reading {name}… {percent}%', { name, percent: Math.round(share * 100) });
      if (notice.get()?.text !== text) notify(text);
    });
    await send({ type: 'openSentShare', name, file: sent });
  } catch (error) {
    notify(t('{name} was not opened: {problem}. Nothing was changed.', { name, problem: messageOf(error) }));
  } finally {
    isSending = false;
  }
}

/** Hands a chosen or dropped file to the stage, which answers with a preview or a refusal. */
export async function openShare(file: File): Promise<void> {
  const start = file.slice(0, 4).text();
  if (await start.then(isZip, () => false)) return sendZip(file);
  const problem = sizeProblem(file.name, file.size, 'page');
  const text = problem ? null : await file.text().catch(() => null);
  if (text === null) notify(problem ?? t('{name} cannot be read. Nothing was changed.', { name: file.name }));
  else await send({ type: 'openShare', name: file.name, text });
}
