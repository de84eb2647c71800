import { remembering } from '../../../util/remember';
import { nameKey } from '../../../util/text';
import type { CharacterId, Context } from '../context';
import type { Cast } from '../material';

/** The lead must meet their two closest before the Final. */
const CLOSEST = 2;
const WEIGHTS = { leadsClosest: 8, leads: 2, closest: 1.5, other: 1 };

type Weights = Map<string, Map<string, number>>;

const weightsIn = remembering(({ characters, spares }: Cast): Weights => {
  const weights: Weights = new Map();
  const raise = (one: string, other: string, weight: number): void => {
    const ties = weights.get(one) ?? new Map<string, number>();
    weights.set(one, ties.set(other, Math.max(weight, ties.get(other) ?? 0)));
  };
  for (const [place, { name, ties = [] }] of [...characters, ...spares].entries()) {
    for (const [rank, { to }] of ties.entries()) {
      const leads = rank < CLOSEST ? WEIGHTS.leadsClosest : WEIGHTS.leads;
      const weight = place === 0 ? leads : rank === 0 ? WEIGHTS.closest : WEIGHTS.other;
      raise(nameKey(name), nameKey(to), weight);
      raise(nameKey(to), nameKey(name), weight);
    }
  }
  return weights;
});

const keysOf = remembering(
  (characters: Context['characters']) => new Map(characters.map(({ id, name }) => [id, nameKey(name)])),
);

export const hasTies = (context: Context, character: CharacterId): boolean =>
  weightsIn(context.setup.cast).has(keysOf(context.characters).get(character) ?? '');

/** How much the story wants two characters to meet. Zero when neither is tied to the other. */
export function tieBetween(context: Context, one: CharacterId | undefined, other: CharacterId | undefined): number {
  if (!one || !other) return 0;
  const keys = keysOf(context.characters);
  return (
    weightsIn(context.setup.cast)
      .get(keys.get(one) ?? '')
      ?.get(keys.get(other) ?? '') ?? 0
  );
}

/** The names of the lead and their closest ties, who open the play. */
export function openingNames({ characters: [lead] }: Cast): string[] {
  return lead ? [lead.name, ...(lead.ties ?? []).slice(0, CLOSEST).map(({ to }) => to)] : [];
}
