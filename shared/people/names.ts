import type { Troupe } from '../documents/troupe';
import { LONGEST_NAME, MOST_PEOPLE } from '../util/limits';
import { appearanceOf, listOf } from '../util/text';
import { t } from '../words/words';
import { alreadyHere } from './roster';

type People = Troupe['people'];

/**
 * Ticks these names in. One that matches someone already listed is that person, with their past.
 * A string says why it cannot be done.
 */
export function withNames(people: People, names: readonly string[], newId: (name: string) => string): People | string {
  const long = names.find((name) => name.length > LONGEST_NAME);
  if (long) {
    return t('“{start}…” is longer than {most} letters. Shorten it, or put commas between the names.', {
      start: long.slice(0, 20),
      most: LONGEST_NAME,
    });
  }
  const named = new Set<People[number]>();
  const newcomers: People = [];
  for (const name of names) {
    const known = people.find((person) => !named.has(person) && appearanceOf(person.name) === appearanceOf(name));
    if (known) named.add(known);
    else newcomers.push({ id: newId(name), name, isHere: true });
  }
  if (people.length + newcomers.length > MOST_PEOPLE)
    return t('There is room for {most} people at most. Leave some out.', { most: MOST_PEOPLE });
  return [...people.map((person) => (named.has(person) ? { ...person, isHere: true } : person)), ...newcomers];
}

/** What to say of those of these names that `withNames` takes for someone already listed, or null. */
export function remarkOnNames(people: People, names: readonly string[]): string | null {
  const typed = new Set(names.map(appearanceOf));
  const known = people.filter(({ name }) => typed.has(appearanceOf(name)));
  const here = known.filter(({ isHere }) => isHere).map(({ name }) => name);
  const ticked = known.filter(({ isHere }) => !isHere).map(({ name }) => name);
  const remarks = [
    ticked.length > 0 && t('Already on the list, and now ticked: {names}.', { names: listOf(ticked) }),
    here.length > 0 && alreadyHere(here),
  ];
  return remarks.filter(Boolean).join(' ') || null;
}
