import type { Media } from '../../shared/show/media';
import { mediaSizeProblem } from '../../shared/show/media-files';
import { msg, t } from '../../shared/words/words';
import type { MediaStore } from '../media/media-store';
import { unlessSystemError } from '../storage/errors';
import type { Carrier } from './share-source';

/** Sorts pictures and sounds into those that are whole in the store, and those that are missing or damaged. */
export async function byHealth(store: MediaStore, media: readonly Media[]): Promise<Record<'whole' | 'lost', Media[]>> {
  const sorted = { whole: [] as Media[], lost: [] as Media[] };
  for (const one of media) sorted[(await store.healthOf(one.hash)) === 'whole' ? 'whole' : 'lost'].push(one);
  return sorted;
}

export interface Wanted {
  /** Not here, or damaged here, and in the file. */
  media: Media[];
  bytes: number;
  /** A sentence for each that is neither here nor there, or that a zip should have whole and has not. */
  problems: string[];
}

const ONLY_LISTED = msg(
  'This file names pictures or sounds that it does not hold. If it is an automatic backup, go to the computer that made it and choose “Save a copy” beside it.',
);

function carryingProblem({ hash, kind }: Media, carrier: Carrier | undefined, isHere: boolean): string | null {
  const size = carrier?.sizes.get(hash);
  if (size !== undefined) return isHere ? null : mediaSizeProblem(size, kind);
  const isDamaged = carrier?.damaged.has(hash);
  if (!isHere)
    return isDamaged
      ? t('is damaged in this file.|follows the name of a file or a document')
      : t('is neither in this file nor on this computer.|follows the name of a file or a document');
  if (isDamaged)
    return t('is damaged in this file. This computer has it already.|follows the name of a file or a document');
  return carrier
    ? t('is missing from this file. This computer has it already.|follows the name of a file or a document')
    : null;
}

export async function wantedFrom(carrier: Carrier | undefined, store: MediaStore, used: Media[]): Promise<Wanted> {
  const { lost } = await byHealth(store, used);
  const wanted: Wanted = { media: [], bytes: 0, problems: !carrier && lost.length > 0 ? [t(ONLY_LISTED)] : [] };
  for (const one of used) {
    const isHere = !lost.includes(one);
    const problem = carryingProblem(one, carrier, isHere);
    if (problem)
      wanted.problems.push(
        t(
          '{kind, select, picture {The picture} sound {The sound} other {The film}} “{name}” {problem}|the problem ends the sentence, as in: is damaged.',
          { kind: one.kind, name: one.name, problem },
        ),
      );
    else if (!isHere) {
      wanted.media.push(one);
      wanted.bytes += carrier?.sizes.get(one.hash) ?? 0;
    }
  }
  return wanted;
}

/** Copies them into the store, and resolves with those that were damaged in the file. Rejects if a disk fails. */
export async function bringIn(carrier: Carrier, store: MediaStore, media: readonly Media[]): Promise<Media[]> {
  const { withZip } = await import('./unzip');
  return withZip(carrier.path, async (zip) => {
    const damaged: Media[] = [];
    for (const one of media) {
      const part = zip.media.get(one.hash);
      const kept = part && (await store.copyIn(one, part.digest, part.read()).catch(unlessSystemError));
      if (typeof kept !== 'object') damaged.push(one);
    }
    return damaged;
  });
}
