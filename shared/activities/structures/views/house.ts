import type { Moment, Sight, Wings } from '../../../engine/activity';
import type { State } from '../context';
import { type AudienceView, slideOf } from './audience';

export function audienceView(state: State, _: Moment, sight: Sight): AudienceView {
  const view = slideOf(state);
  if (!sight.isHouse) return view;
  if (view.slide === 'handingOut') return { ...view, called: '' };
  return view.slide === 'scene' && !sight.showsClock ? { ...view, clock: null, wrap: null } : view;
}

export function performersView(state: State): Partial<Wings> & { slide: AudienceView } {
  const slide = slideOf(state);
  // A guesser who leaves the room waits in the wings, in sight of this screen.
  if (slide.slide === 'showingRoom') {
    const { name, standing, guessers } = slide;
    return { slide: { slide: 'guesserOut', name, standing, guessers, asking: [] } };
  }
  const players = 'scene' in slide ? slide.scene.players : [];
  return {
    slide,
    on: players.filter(({ isWaiting }) => !isWaiting).map(({ name }) => name),
    timer: slide.slide === 'scene' ? (slide.wrap ?? slide.clock) : null,
  };
}
