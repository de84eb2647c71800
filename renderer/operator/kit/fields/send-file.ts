import { MEGABYTE } from '../../../../shared/util/limits';
import { t } from '../../../../shared/words/words';
import { newId, sendQuietly } from '../../../link/link';

/** Small enough that a GO never waits long behind one. */
const PIECE = MEGABYTE;

export function base64Of(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(',')[1] ?? '');
    reader.onerror = () => reject(new Error(t('it cannot be read|a file')));
    reader.readAsDataURL(blob);
  });
}

/** Copies a file to the stage, a piece at a time. Resolves with its id there, or rejects with the cause. */
export async function sendFile(file: Blob, onProgress?: (share: number) => void): Promise<string> {
  const id = newId();
  for (let at = 0; at === 0 || at < file.size; at += PIECE) {
    onProgress?.(at / (file.size || 1));
    const bytes = await base64Of(file.slice(at, at + PIECE));
    const { ruling } = await sendQuietly({ type: 'sendPiece', file: id, at, bytes });
    if (ruling) throw new Error(ruling.reason.replace(/\.$/, ''));
  }
  onProgress?.(1);
  return id;
}
