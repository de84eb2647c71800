import type { Call } from '../../../engine/call';
import { t } from '../../../words/words';
import type { State } from '../context';
import { audienceView } from './audience';

/** A court's business is done in the open, so the voice is its clerk, and a house may hear all of it. */
function spokenIn(state: State): string[] {
  const view = audienceView(state);
  switch (view.slide) {
    case 'seating':
      return [view.step, view.headline];
    case 'draw':
      return [view.headline];
    case 'court': {
      const { judge, benches, prompt, news, verdict } = view.court;
      const attorneys = benches
        .map(({ side, attorney }) =>
          t('{side, select, defence {{attorney} for the defence} other {{attorney} for the prosecution}}', {
            attorney,
            side,
          }),
        )
        .join('; ');
      const opening = state.matches('betting') ? [view.heading, t('Judge {judge} presides', { judge }), attorneys] : [];
      const isAboutBets = state.matches('betting') || state.matches('deliberation') || state.matches('allRise');
      return [...opening, isAboutBets ? '' : (news ?? ''), prompt, verdict?.reason ?? ''];
    }
    case 'payout':
      return [];
    case 'standings':
      return [view.isFinal ? view.step : '', view.headline];
  }
}

export const calls = (state: State): Call[] =>
  spokenIn(state).map((text) => ({ text, key: state.context.drawsMade, isForHouse: true }));
