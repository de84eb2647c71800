import type { For, Moment } from '../../../engine/activity';
import { type Phase, phaseOf, type State } from '../context';
import { type Present, planTitle, presentOf, type Suggestion, suggestionsOf } from './present';

/** It holds no forecast, no note, and no word of who sits out or is kept apart. */
export interface PublicView {
  phase: Phase;
  title: string;
  present: Present | null;
  suggestions: Suggestion[];
}

export type AudienceView = For<'audience', PublicView>;
export function publicView(state: State, moment: Moment): PublicView {
  return {
    phase: phaseOf(state),
    title: planTitle(state.context),
    present: presentOf(state, moment),
    suggestions: suggestionsOf(state.context),
  };
}
