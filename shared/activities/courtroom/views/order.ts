import type { OrderItem } from '../../../engine/order';
import { nameIn } from '../../../people/roster';
import { t } from '../../../words/words';
import type { State } from '../context';
import { plannedCases } from '../seating';
import { benchNames } from './audience';
import { verdictOf } from './court';

export function order(state: State): OrderItem[] {
  const { context } = state;
  const { docket, open, roster, setup } = context;
  const titleOf = (place: number, judge: string): string =>
    t('Case {number} · Judge {judge}', { number: place + 1, judge: nameIn(roster, judge) });
  const cases = docket.map(
    (tried, place): OrderItem => ({
      title: titleOf(place, tried.judge),
      status: 'done',
      detail: verdictOf(tried, setup).headline,
    }),
  );
  if (open) cases.push({ title: titleOf(docket.length, open.judge), status: 'now', detail: t('In session') });
  const left = state.hasTag('ended') ? 0 : plannedCases(context) - cases.length;
  if (left <= 0) return cases;
  const bench = benchNames(context);
  const about = bench
    ? t('{judge} judges, {defence} defends and {prosecution} prosecutes', {
        judge: bench.judge,
        defence: bench.defence,
        prosecution: bench.prosecution,
      })
    : undefined;
  return [
    ...cases,
    {
      title: t('Case {number}', { number: cases.length + 1 }),
      status: 'ahead',
      about,
      detail: t('{count, plural, one {# case} other {# cases}} to come', { count: left }),
    },
  ];
}
