import { sortBy, sum } from '../util/lists';
import type { Fairness, Tally } from './answers';

const MOST_NAMED = 3;
/** Someone with nearly the usual share is not behind. */
const NEARLY = 0.8;

export type Measure = 'stageTime' | 'turns' | 'holds';

export const amountOf = (tally: Tally, measure: Measure, isAverage: boolean): number =>
  tally[measure] / (isAverage ? tally.runs || 1 : 1);

/** What a leader could even out next time, by name, the most pressing first. */
export interface NextSteps {
  stageTime: string[];
  holds: string[];
  /** Nobody is in two of them. */
  strangers: [string, string][];
}

export function nextSteps({ people }: Fairness, isAverage: boolean): NextSteps {
  const leastFirst = sortBy(people, (one) => [amountOf(one, 'stageTime', isAverage)]);

  function behindIn(measure: Measure): string[] {
    const amount = (one: Tally): number => amountOf(one, measure, isAverage);
    const mean = sum(people.map(amount)) / people.length;
    const behind = leastFirst.filter((one) => amount(one) < mean * NEARLY);
    return sortBy(behind, (one) => [amount(one)])
      .slice(0, MOST_NAMED)
      .map(({ name }) => name);
  }

  const strangers: NextSteps['strangers'] = [];
  const isFree = (name: string): boolean => !strangers.flat().includes(name);
  for (const { name, unmet } of sortBy(leastFirst, (one) => [-one.unmet.length])) {
    const partner = unmet.find(isFree);
    if (partner !== undefined && isFree(name) && strangers.length < MOST_NAMED) strangers.push([name, partner]);
  }
  return { stageTime: behindIn('stageTime'), holds: behindIn('holds'), strangers };
}
