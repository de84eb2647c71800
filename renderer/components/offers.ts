import type { Offer } from '../../shared/engine/offer';

/** An activity's screens name an offer by its id, or all of one move's offers by the move. */
export const isNamed = ({ id, command }: Offer, name: string): boolean => name === id || name === command.type;

/** The offers of each group, in the order in which the groups first come. Those of no group are under ''. */
export function inGroups(offers: readonly Offer[]): [group: string, offers: Offer[]][] {
  const names = new Set(offers.map(({ group = '' }) => group));
  return [...names].map((name) => [name, offers.filter(({ group = '' }) => group === name)]);
}
