import { type Member, nameIn, type PlayerId, presentIn } from '../people/roster';
import { listOf } from '../util/text';

/** Any activity's context. */
interface Company {
  roster: readonly Member[];
}

export const presentIds = ({ roster }: Company): PlayerId[] => presentIn(roster).map(({ id }) => id);

export const namesOf = ({ roster }: Company, players: readonly PlayerId[]): string[] =>
  players.map((id) => nameIn(roster, id));

/** The values of a message that names some players, and whose verbs agree with how many they are. */
export const playerValues = (names: readonly string[]): { players: string; count: number } => ({
  players: listOf(names),
  count: names.length,
});
