import type { Media } from '../../shared/show/media';
import { mediaSizeProblem } from '../../shared/show/media-files';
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

const ONLY_LISTED =
  'This file names pictures or sounds that it does not hold. If it is an automatic backup, go to the computer that made it and choose “Save a copy” beside it.';

function problemWith({ hash, kind }: Media, carrier: Carrier | undefined, isHere: boolean): string | null {
  const size = carrier?.sizes.get(hash);
  if (size !== undefined) return isHere ? null : mediaSizeProblem(size, kind);
  const fault = carrier?.damaged.has(hash) ? 'is damaged in this file.' : null;
  if (!isHere) return fault ?? 'is neither in this file nor on this computer.';
  return carrier ? `${fault ?? 'is missing from this file.'} This computer has it already.` : null;
}

export async function wantedFrom(carrier: Carrier | undefined, store: MediaStore, used: Media[]): Promise<Wanted> {
  const { lost } = await byHealth(store, used);
  const wanted: Wanted = { media: [], bytes: 0, problems: !carrier && lost.length > 0 ? [ONLY_LISTED] : [] };
  for (const one of used) {
    const isHere = !lost.includes(one);
    const problem = problemWith(one, carrier, isHere);
    if (problem) wanted.problems.push(`The ${one.kind} “${one.name}” ${problem}`);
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
