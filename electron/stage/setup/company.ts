import { randomUUID } from 'node:crypto';
import { newcomerIds } from '../../../shared/classes/newcomers';
import type { PhoneAccess } from '../../../shared/documents/keys';
import { FIRST_TROUPE, type Troupe, troupeFormat } from '../../../shared/documents/troupe';
import type { Activity } from '../../../shared/engine/activity';
import { isHost } from '../../../shared/evening/host';
import { asPlayer, studentsAmong } from '../../../shared/people/companions';
import { HANDS_ON, type HandsFree } from '../../../shared/people/hands-free';
import { type Player, standIns, USUAL_COMPANY } from '../../../shared/people/roster';
import { appearanceOf } from '../../../shared/util/text';
import type { Library } from '../../storage/library';
import { accessIn } from '../phones/phone-access';
import { settingsIn } from '../settings';

export function currentTroupe(library: Library): Troupe {
  return library.get(troupeFormat, settingsIn(library).troupe) ?? FIRST_TROUPE;
}

export const handsFreeIn = (library: Library): HandsFree => currentTroupe(library).handsFree ?? HANDS_ON;

export const hasTroupe = (library: Library): boolean => currentTroupe(library).people.length > 0;

/** Those who are here tonight. With no troupe yet, stand-ins, unless the activity needs no names. */
export function tonight(library: Library, activity: Activity | null): Player[] {
  const { people, wishes } = currentTroupe(library);
  if (people.length === 0) return activity?.fewestPlayers === 0 ? [] : standIns(USUAL_COMPANY);
  // A host has those who sit out on its roster. Any other begins without them.
  const leftOut = (activity && !isHost(activity) && wishes?.sittingOut) || [];
  const named = studentsAmong(people)
    .filter(({ id, isHere }) => isHere && !leftOut.includes(id))
    .map((person) => asPlayer(person, people));
  return [...named, ...standInsBeside(named, accessIn(library), activity?.fewestPlayers ?? USUAL_COMPANY)];
}

/** Once phones have joined among stand-ins, one with a phone stays, and the rest do until there are enough players. */
function standInsBeside(named: Player[], access: PhoneAccess | null, fewest: number): Player[] {
  if (!access?.keepsStandIns) return [];
  const looks = new Set(named.map(({ name }) => appearanceOf(name)));
  const all = standIns(USUAL_COMPANY).filter(
    (one) => !looks.has(appearanceOf(one.name)) && named.every(({ id }) => id !== one.id),
  );
  const seated = all.filter(({ id }) => access.seats.some(({ seat }) => seat === id));
  const count = named.length + seated.length;
  const leaving = all.filter((one) => !seated.includes(one)).slice(count < fewest ? USUAL_COMPANY - count : 0);
  return all.filter((one) => !leaving.includes(one));
}

/** Someone who is known by this name keeps their id, and so their past. */
export function personNamed(library: Library, name: string, roster: readonly Player[]): Player {
  const troupe = currentTroupe(library);
  const known = [...roster, ...troupe.people].find((one) => appearanceOf(one.name) === appearanceOf(name));
  return { id: known?.id ?? newcomerIds(troupe, randomUUID)(name), name };
}
