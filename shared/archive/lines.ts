import { factsSchema } from '../activities/cardenio/record';
import type { RunRecord } from '../documents/record';
import type { RememberedLine } from './answers';
import { partsOf } from './fairness';

const linesSchema = factsSchema.pick({ title: true, remembered: true });

/** Every line that was read out at the end of a play, in the records' order. */
export function rememberedLines(records: readonly RunRecord[]): RememberedLine[] {
  return records.flatMap((record) =>
    partsOf(record).flatMap(({ activity, facts }) => {
      const play = activity === 'cardenio' ? linesSchema.safeParse(facts).data : undefined;
      return play?.remembered.map((line) => ({ ...line, play: play.title, when: record.startedAt })) ?? [];
    }),
  );
}
