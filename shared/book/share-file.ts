export const SHARE_EXTENSION = '.makehaste';

const LARGEST_SHARE_MB = 50;

/** Asked before a file is read. It leaves room in the operator's link for the request around it. */
export function sizeProblem(name: string, bytes: number): string | null {
  return bytes > LARGEST_SHARE_MB * 1024 * 1024
    ? `${name} is larger than ${LARGEST_SHARE_MB} MB, which is the most that Make Haste opens. Nothing was changed.`
    : null;
}
