import type { Moment } from '../../engine/activity';
import type { Staging } from '../../engine/staging';
import { lastScene, type State } from './context';
import { hasSceneComing } from './scenes-left';
import { calls } from './views/calls';

function stagedIn(state: State, moment: Moment): Staging {
  const { context } = state;
  const { scenes, nextCard, setup } = context;
  const coming = [nextCard.effects, setup.deck.final.effects];
  if (state.hasTag('playing')) {
    const { effects } = lastScene(context)?.card ?? {};
    const item = { key: `${scenes.length}`, effects, hasStarted: true, needsWords: context.fight !== null };
    return { item, coming, ending: { type: 'endScene' } };
  }
  if (state.hasTag('casting') && hasSceneComing(state, moment))
    return {
      item: { key: `${scenes.length + 1}`, effects: nextCard.effects, hasStarted: false, needsWords: true },
      coming,
    };
  return { intermission: state.matches('setup') ? 'walkIn' : undefined, coming };
}

export const staging = (state: State, moment: Moment): Staging => ({
  ...stagedIn(state, moment),
  calls: () => calls(state, moment),
});
