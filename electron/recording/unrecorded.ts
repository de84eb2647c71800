import { type Troupe, troupeFormat } from '../../shared/documents/troupe';
import type { Member } from '../../shared/people/roster';
import type { Unrecorded } from '../../shared/recording/consent';
import type { Library } from '../storage/library';

/** A person keeps their id from troupe to troupe, and so their mark. A companion's mark covers their student. */
export function unrecordedIn(library: Library, people: Troupe['people'], roster: readonly Member[]): Unrecorded {
  const marked = library.all(troupeFormat).flatMap(({ data }) => (data as Troupe).unrecorded ?? []);
  const isHere = (id: string): boolean =>
    roster.find((one) => one.id === id)?.present ?? people.some((one) => one.id === id && one.isHere);
  const students = people.flatMap(({ id, companionOf }) =>
    companionOf && marked.includes(id) && isHere(id) ? companionOf : [],
  );
  return { all: [...marked, ...students], here: marked.filter(isHere) };
}
