import type { Summary } from '../../../engine/activity';
import type { State } from '../context';
import { clockOf, nameOf, slideOf } from './audience';
import { castLine, type Phase, phaseOf, sceneTitle, sceneView } from './scene';

const DOING: Record<Phase, string> = {
  ready: 'Ready to begin',
  casting: 'Places',
  guesserOut: 'The guesser is going out',
  showingRoom: 'The room is being shown the secret',
  guesserBack: 'The guesser is coming back',
  handingOut: 'Secrets are being given out',
  playing: '',
  voting: 'The vote',
  counted: 'The count',
  revealing: 'The reveal',
  ended: 'The end',
};

export function summary(state: State): Summary {
  const { context } = state;
  const { current, wrap } = context;
  const doing = state.hasTag('finishIt') ? 'Finish it!' : wrap ? 'Wrap it up' : DOING[phaseOf(state)];
  const cast = current && castLine(context, current);
  const slide = slideOf(state);
  return {
    title: current ? sceneTitle(current) : nameOf(context),
    detail: [doing, cast, current && sceneView(context, current).returnsTo?.jot].filter(Boolean).join(' · '),
    timer: wrap ?? clockOf(context),
    isLeadersTimer: slide.slide !== 'scene' || !(slide.wrap ?? slide.clock),
    on:
      'scene' in slide
        ? slide.scene.players.filter(({ isWaiting, hasLeft }) => !isWaiting && !hasLeft).map(({ name }) => name)
        : [],
    notes: current?.beat.note || null,
  };
}
