import type { Troupe } from '../documents/troupe';
import { MOST_PEOPLE } from '../util/limits';
import { insertedAt } from '../util/lists';
import { t } from '../words/words';

/** Someone who has come back by another way, such as a phone or a backup, is no longer among them. */
export const removedFrom = ({ removed = [], people }: Troupe): NonNullable<Troupe['removed']> =>
  removed.filter(({ id }) => people.every((person) => person.id !== id));

export function withRemoved(troupe: Troupe, id: string): Troupe {
  const place = troupe.people.findIndex((person) => person.id === id);
  const person = troupe.people[place];
  if (!person) return troupe;
  const people = troupe.people.filter((other) => other !== person);
  return { ...troupe, people, removed: [...removedFrom(troupe), { ...person, place }] };
}

/** They keep their id, and so their past. A string says why there is no room. */
export function withPutBack(troupe: Troupe, id: string): Troupe | string {
  const found = removedFrom(troupe).find((one) => one.id === id);
  if (!found) return troupe;
  const { removed: _, people, ...rest } = troupe;
  if (people.length >= MOST_PEOPLE) return t('A troupe can have up to {most} people.', { most: MOST_PEOPLE });
  const { place, ...person } = found;
  const removed = removedFrom(troupe).filter((one) => one !== found);
  return {
    ...rest,
    people: insertedAt(people, place, [person]),
    ...(removed.length > 0 && { removed }),
  };
}
