import type { Moment, Sight } from '../../../engine/activity';
import type { State } from '../context';
import { type AudienceView, slideOf } from './audience';

export function audienceView(state: State, moment: Moment, sight: Sight): AudienceView {
  const view = slideOf(state, moment);
  if (sight.isWings && view.slide === 'showingRoom') {
    const { name, standing, guessers } = view;
    return { slide: 'guesserOut', name, standing, guessers, asking: [] };
  }
  if (!sight.isHouse) return view;
  if (view.slide === 'handingOut') return { ...view, called: '' };
  return view.slide === 'scene' && !sight.showsClock ? { ...view, clock: null, wrap: null } : view;
}
