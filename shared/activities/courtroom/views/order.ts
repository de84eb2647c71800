import type { OrderItem } from '../../../engine/order';
import { nameIn } from '../../../people/roster';
import { countOf } from '../../../util/text';
import type { State } from '../context';
import { plannedCases } from '../seating';
import { benchNames } from './audience';
import { verdictOf } from './court';

export function order(state: State): OrderItem[] {
  const { context } = state;
  const { docket, open, roster, setup } = context;
  const titleOf = (place: number, judge: string): string => `Case ${place + 1} · Judge ${nameIn(roster, judge)}`;
  const cases = docket.map(
    (tried, place): OrderItem => ({
      title: titleOf(place, tried.judge),
      status: 'done',
      detail: verdictOf(tried, setup).headline,
    }),
  );
  if (open) cases.push({ title: titleOf(docket.length, open.judge), status: 'now', detail: 'In session' });
  const left = state.hasTag('ended') ? 0 : plannedCases(context) - cases.length;
  if (left <= 0) return cases;
  const bench = benchNames(context);
  const about = bench
    ? `${bench.judge} judges, ${bench.defence} defends and ${bench.prosecution} prosecutes`
    : undefined;
  return [
    ...cases,
    { title: `Case ${cases.length + 1}`, status: 'ahead', about, detail: `${countOf(left, 'case')} to come` },
  ];
}
