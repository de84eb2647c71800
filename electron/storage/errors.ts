import { messageOf } from '../../shared/util/text';

export const codeOf = (error: unknown): string => (error as NodeJS.ErrnoException).code ?? '';

/** Throws a failing disk's error again, and not a damaged zip's: the zip library's have no code, and zlib's begin with Z. */
export function unlessSystemError(error: unknown): undefined {
  if (codeOf(error).startsWith('E')) throw error;
}

/** Why a write to `place` failed, in a user's words. */
export function causeOf(error: unknown, place = 'the data folder'): string {
  const causes: Record<string, string> = {
    ENOSPC: 'the disk is full',
    EDQUOT: 'the disk is full',
    EROFS: 'the disk is read-only',
    EACCES: `${place} cannot be written to`,
    EPERM: `${place} cannot be written to`,
  };
  return causes[codeOf(error)] ?? messageOf(error);
}

/** Completes a sentence that starts with a file's name. Errors without a code are our own, and already do. */
export const whyNotOpened = (error: unknown): string =>
  'code' in (error as object) ? `cannot be read (${messageOf(error)}).` : messageOf(error);
