import crc32 from 'crc-32';
import type { Troupe } from '../documents/troupe';
import { appearanceOf } from '../util/text';

/**
 * Makes ids for those who join a class. Once it has been handed over they follow from the name,
 * so that someone who is added at both ends is one person, in the list and in the runs of both.
 */
export function newcomerIds(
  { handovers, people, removed = [] }: Troupe,
  newId: () => string,
): (name: string) => string {
  const taken = new Set([...people, ...removed].map(({ id }) => id));
  return (name) => {
    const agreed = handovers && `${handovers.key.slice(0, 40)}-${crc32.str(appearanceOf(name)) >>> 0}`;
    const id = agreed && !taken.has(agreed) ? agreed : newId();
    taken.add(id);
    return id;
  };
}
