import type { Summary } from '../../../engine/activity';
import type { State } from '../context';
import { audienceView } from './audience';
import { courtView } from './court';

export function summary(state: State): Summary {
  const { heading, step, headline } = audienceView(state);
  const court = courtView(state);
  return {
    title: `${heading} · ${step}`,
    detail: headline,
    on: court ? [court.judge, ...court.benches.map(({ attorney }) => attorney)] : [],
  };
}
