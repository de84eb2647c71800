import type { Keep, SharePreview } from '../../shared/archive/answers';
import { mergeClass } from '../classes/take-class';
import { type Merged, mergeFile } from '../library/merge-file';
import { type Change, keepFor } from '../library/merge-shelves';
import type { Parts } from '../stage/parts';
import { changingTroupe } from '../stage/setup/chosen-troupe';
import { addRuns, runChanges } from './merge-runs';
import type { IncomingRun, Unpacked } from './unpack';

type StageParts = Parts<'activities' | 'deleted' | 'library' | 'records' | 'store'>;

const isClash = ({ choices }: Change): boolean => choices.length > 0;

const mergeAny = (
  stage: StageParts,
  file: Unpacked,
  chosen: Record<string, Keep>,
): { merged: Merged; runs: IncomingRun[] } =>
  mergeClass(stage, file, chosen) ?? {
    merged: mergeFile(file.documents, stage.library, stage.activities, chosen, file.sharing),
    runs: file.runs,
  };

/** What the file would do with the default choices. */
export async function previewOf(stage: StageParts, fileName: string, file: Unpacked): Promise<SharePreview> {
  const { merged, runs: wanted } = mergeAny(stage, file, {});
  const runs = await runChanges(stage, wanted, merged);
  return {
    fileName,
    additions: merged.changes.filter((change) => !isClash(change)).map(({ key, label }) => ({ key, label })),
    newRuns: runs.filter((change) => !isClash(change)).length,
    alreadyHere: merged.unchanged + file.runs.length - runs.length,
    clashes: [...merged.changes, ...runs].filter(isClash).map(({ key, label, choices }) => ({ key, label, choices })),
    problems: file.problems,
  };
}

/** Resolves with how many things were taken. `backUp` is called first if any of them replaces something. */
export async function takeFile(
  stage: StageParts,
  file: Unpacked,
  chosen: Record<string, Keep>,
  backUp: () => Promise<void>,
): Promise<number> {
  let { merged, runs: wanted } = mergeAny(stage, file, chosen);
  if (merged.changes.some((change) => isClash(change) && keepFor(change, chosen) === 'theirs')) {
    await backUp();
    // The library may have been edited meanwhile.
    ({ merged, runs: wanted } = mergeAny(stage, file, chosen));
  }
  changingTroupe(stage, () => merged.library.applyTo(stage.library));
  const runs = await runChanges(stage, wanted, merged);
  await addRuns(runs, chosen);
  return [...merged.changes, ...runs].filter((change) => keepFor(change, chosen) !== 'mine').length;
}
