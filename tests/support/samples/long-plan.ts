import { drillBlock, inTurn, mayShrink, newBlock } from '../../../shared/activities/workshop/plan/blocks';
import { HOUR, timeOfDay } from '../../../shared/util/time';

/** Drills, talks, turns and optional breaks in turn, each of which can give time. */
export function longPlan(length) {
  const kinds = [
    () => mayShrink(drillBlock({ steps: inTurn(60), rounds: 2 })),
    () => mayShrink(newBlock('talk', 600)),
    () => newBlock('turns'),
    () => ({ ...newBlock('break', 300), give: 'optional' }),
  ];
  const blocks = Array.from({ length }, (_, place) => ({
    ...kinds[place % kinds.length](),
    id: `block-${place}`,
    title: `Block ${place + 1}`,
  }));
  return { name: 'A long plan', startTime: null, finishTime: null, blocks };
}

/** Starts one on a bare stage, with a finish an hour away, so that Catch up has to go through every block. */
export async function runLate(show, length) {
  const plan = { ...longPlan(length), finishTime: timeOfDay(show.clock.wall() + HOUR) };
  await show.operator.send({ type: 'save', kind: 'workshop-setup', id: 'current', data: { runs: 'plan', plan } });
  await show.operator.send({ type: 'setUp', activity: 'workshop' });
  await show.go(3);
}
