import type { Player, PlayerId } from './roster';

interface Person {
  id: PlayerId;
  name: string;
  isHere: boolean;
  companionOf?: PlayerId | undefined;
}

/** Everyone but the companions, who are not players and are in no register. */
export const studentsAmong = <One extends Person>(people: readonly One[]): One[] =>
  people.filter(({ companionOf }) => companionOf === undefined);

/** As a run knows them: with the companions who are here, and with no word of their needs. */
export function asPlayer({ id, name }: Pick<Person, 'id' | 'name'>, people: readonly Person[]): Player {
  const theirs = people.filter((one) => one.companionOf === id && one.isHere && one.name.trim() !== '');
  return { id, name: name.trim(), ...(theirs.length > 0 && { companions: theirs.map((one) => one.name.trim()) }) };
}
