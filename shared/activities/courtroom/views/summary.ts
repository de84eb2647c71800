import type { Summary } from '../../../engine/activity';
import type { State } from '../context';
import { audienceView } from './audience';

export function summary(state: State): Summary {
  const { heading, step, headline } = audienceView(state);
  return {
    title: `${heading} · ${step}`,
    detail: headline,
    timer: null,
    outlook: null,
    notes: null,
  };
}
