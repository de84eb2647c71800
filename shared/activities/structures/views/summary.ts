import type { Summary } from '../../../engine/activity';
import { type Message, msg, t } from '../../../words/words';
import type { State } from '../context';
import { clockOf, nameOf, slideOf } from './audience';
import { castLine, type Phase, phaseOf, sceneTitle, sceneView } from './scene';

const DOING: Record<Exclude<Phase, 'playing'>, Message> = {
  ready: msg('Ready to begin'),
  casting: msg('Places'),
  guesserOut: msg('The guesser is going out'),
  showingRoom: msg('The room is being shown the secret'),
  guesserBack: msg('The guesser is coming back'),
  handingOut: msg('Secrets are being given out'),

  voting: msg('The vote'),
  counted: msg('The count'),
  revealing: msg('The reveal'),
  ended: msg('The end'),
};

export function summary(state: State): Summary {
  const { context } = state;
  const { current, wrap } = context;
  const phase = phaseOf(state);
  const doing = state.hasTag('finishIt')
    ? t('Finish it!')
    : wrap
      ? t('Wrap it up')
      : phase !== 'playing' && t(DOING[phase]);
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
