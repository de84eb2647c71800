import type { Reminder } from '../documents/notes';
import { type Person, type Troupe, withReminders } from '../documents/troupe';
import type { ClassWishes } from '../people/class-wishes';
import type { Correction } from '../people/corrections';
import { NEED_IDS } from '../people/needs';
import { removedFrom, withRemoved } from '../people/removal';
import type { Pair } from '../people/wishes';
import { MOST_PEOPLE } from '../util/limits';
import type { PrivatePart } from './schemas';

/**
 * A class taken apart into the smallest things that one person can change, so that two people's changes can be joined.
 * A key is a sort of fact and the ids of what it is about, with spaces between.
 */
export type Facts = Map<string, unknown>;

const PARTS: Record<string, PrivatePart> = {
  need: 'needs',
  note: 'notes',
  reminders: 'notes',
  bond: 'wishes',
  sittingOut: 'wishes',
  share: 'wishes',
};

export const keyOf = (sort: string, ...ids: (string | undefined)[]): string => [sort, ...ids].join(' ');
export const sortOf = (key: string): string => key.split(' ', 1)[0] ?? '';
export const idsIn = (key: string): string[] => key.split(' ').slice(1);

export function isAmong(parts: readonly PrivatePart[], key: string): boolean {
  const part = PARTS[sortOf(key)];
  return !part || parts.includes(part);
}

export function factsOf(troupe: Troupe): Facts {
  const { name, termStart, face, people, unrecorded, nextTime, corrections, wishes, course } = troupe;
  const facts: Facts = new Map();
  function add(key: (string | null)[], value: unknown): void {
    if (value !== undefined) facts.set(key.join(' '), value);
  }
  add(['name'], name);
  add(['termStart'], termStart);
  add(['face'], face);
  for (const { id, name: called, companionOf, needs = [] } of people) {
    add(['person', id], called);
    add(['companion', id], companionOf);
    for (const need of needs) add(['need', id, need], true);
  }
  for (const id of unrecorded ?? []) add(['unrecorded', id], true);
  for (const note of nextTime ?? []) add(['note', note.id], note);
  for (const one of corrections ?? []) add(['mark', one.person, one.day], one);
  for (const bond of ['apart', 'together'] as const)
    for (const pair of wishes?.[bond] ?? []) add(['bond', ...[...pair].sort()], bond);
  for (const id of wishes?.sittingOut ?? []) add(['sittingOut', id], true);
  for (const one of wishes?.blocks ?? []) add(['share', one.plan, one.block, one.title], one);
  add(['course'], course?.name);
  add(['firstDay'], course?.firstDay);
  for (const day of course?.cancelled ?? []) add(['cancelled', day], true);
  for (const { planId } of course?.weeks ?? []) add(['week', planId], true);
  return facts;
}

/** The class with these facts in place of its own. Whoever they leave out can be put back. */
export function withFacts(troupe: Troupe, facts: Facts): Troupe {
  const fact = <Value>(...key: string[]): Value | undefined => facts.get(key.join(' ')) as Value | undefined;
  const keys = (sort: string): string[] => [...facts.keys()].filter((key) => sortOf(key) === sort);
  const ids = (sort: string): string[] => keys(sort).flatMap(idsIn);
  const values = <Value>(sort: string): Value[] => keys(sort).map((key) => facts.get(key) as Value);
  const pairs = (bond: string): Pair[] =>
    keys('bond').flatMap((key) => (fact(key) === bond ? [idsIn(key) as Pair] : []));

  const people = ids('person').map((id): Person => {
    const needs = NEED_IDS.filter((need) => fact('need', id, need));
    const companionOf = fact<string>('companion', id);
    const isHere = troupe.people.find((person) => person.id === id)?.isHere ?? true;
    const name = fact<string>('person', id) ?? '';
    return { id, name, isHere, ...(needs.length > 0 && { needs }), ...(companionOf && { companionOf }) };
  });
  const leaving = troupe.people.filter(({ id }) => fact('person', id) === undefined).map(({ id }) => id);
  const joined = { ...leaving.reduce(withRemoved, troupe), people };
  const fitted = people
    .slice(MOST_PEOPLE)
    .map(({ id }) => id)
    .reduce(withRemoved, joined);

  const wishes: ClassWishes = {
    apart: pairs('apart'),
    together: pairs('together'),
    sittingOut: ids('sittingOut'),
    blocks: values('share'),
  };
  const firstDay = fact<string>('firstDay');
  const weeks = ids('week').map((planId) => ({ planId }));
  const [removed, corrections] = [removedFrom(fitted), values<Correction>('mark')];
  const whole: Troupe = {
    ...fitted,
    name: fact('name') ?? '',
    termStart: fact('termStart'),
    face: fact('face'),
    unrecorded: keys('unrecorded').length > 0 ? ids('unrecorded') : undefined,
    removed: removed.length > 0 ? removed : undefined,
    corrections: corrections.length > 0 ? corrections : undefined,
    wishes: Object.values(wishes).some((list) => list.length > 0) ? wishes : undefined,
    course: firstDay ? { name: fact('course') ?? '', firstDay, cancelled: ids('cancelled').sort(), weeks } : undefined,
  };
  const stated = Object.entries(whole).filter(([, value]) => value !== undefined);
  return withReminders(Object.fromEntries(stated) as Troupe, values<Reminder>('note'));
}
