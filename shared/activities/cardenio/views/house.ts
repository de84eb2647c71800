import type { Moment, Sight } from '../../../engine/activity';
import type { State } from '../context';
import { type AudienceView, announcementOf, passesTo, type ShownFight, slideOf } from './audience';

/** The house sees the call of “Finish it”, but not the reminder to the players that it may be called. */
const fightFor = (fight: ShownFight, showsClock: boolean): ShownFight => ({
  ...fight,
  stage: fight.stage === 'mayFinish' ? 'fighting' : fight.stage,
  start: showsClock ? fight.start : null,
});

export function audienceView(state: State, moment: Moment, { isPreview, isHouse, showsClock }: Sight): AudienceView {
  const view = slideOf(state, moment, isPreview);
  if (!isHouse) return view;
  if (view.slide === 'card') return { ...view, startingLine: 1, whereItIs: null };
  if (view.slide !== 'scene') return view;
  const wrap = showsClock ? view.wrap : null;
  const news = announcementOf({ ...state.context, wrap }, moment);
  const kind = state.context.announcement?.kind;
  return {
    ...view,
    clock: showsClock ? view.clock : null,
    wrap,
    fight: view.fight && fightFor(view.fight, showsClock),
    announcement: news && {
      ...news,
      lead: kind === 'handOn' ? passesTo(state.context) : news.lead,
      detail: kind === 'entrance' ? news.detail : '',
      countdown: null,
    },
    trickle: null,
    isOutcomeOwed: false,
  };
}
