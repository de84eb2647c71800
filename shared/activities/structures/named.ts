import { listOf } from '../../util/text';

/** The values of a message that names some players, and whose verbs agree with how many they are. */
export const named = (names: readonly string[]): { players: string; count: number } => ({
  players: listOf(names),
  count: names.length,
});
