import type { Moment, Summary } from '../../activity';
import { countOf } from '../../words';
import { fightView } from './audience-view';
import { lastScene, sceneTitle } from './context';
import type { State } from './machine';
import { scenesBeforeVote, scenesThatFit } from './pace';
import { cardInFull } from './record';

export type Phase = 'setup' | 'interval' | 'scene' | 'vote' | 'finalCall' | 'final' | 'epilogue' | 'curtain';

export function phaseOf(state: State): Phase {
  if (state.matches('playing')) return 'scene';
  if (state.matches('finalScene')) return 'final';
  return (
    (['setup', 'interval', 'vote', 'finalCall', 'epilogue'] as const).find((name) => state.matches(name)) ?? 'curtain'
  );
}

const FIGHT_NEWS = { fighting: 'A fight', mayFinish: '“Finish it” may be called', finishIt: 'Finish it!' };

function headline(state: State): Pick<Summary, 'title' | 'detail' | 'timer'> {
  const { context } = state;
  const phase = phaseOf(state);
  const scene = lastScene(context);
  if (state.hasTag('playing') && scene) {
    const fight = fightView(state);
    const flow = context.wrap ? 'Wrap it up' : cardInFull(context, scene.card);
    return {
      title: sceneTitle(context.scenes.length, scene.isFinal),
      detail: fight ? FIGHT_NEWS[fight.stage] : flow,
      timer: context.wrap ?? { start: scene.startedAt, length: null },
    };
  }
  const titles: Partial<Record<Phase, string>> = {
    setup: 'The company',
    vote: 'The vote',
    epilogue: 'Epilogue',
    curtain: 'Curtain call',
  };
  const fallback = phase === 'finalCall' ? 'Before the Final' : 'Between scenes';
  return { title: titles[phase] ?? fallback, detail: context.setup.title, timer: null };
}

export function summary(state: State, moment: Moment): Summary {
  const { context } = state;
  const isBeforeFinal = ['setup', 'interval', 'scene'].includes(phaseOf(state));
  const left = scenesBeforeVote(context, moment);
  const isLate = (scenesThatFit(context, moment) ?? 0) < 0;
  const room = left > 0 ? `Room for ${countOf(left, 'more scene')} before the Final` : 'The Final is next';
  return {
    ...headline(state),
    next: isBeforeFinal && left > 0 ? cardInFull(context, context.nextCard) : null,
    outlook: isBeforeFinal
      ? { text: isLate ? `Short of time for a ${context.setup.finishTime} finish` : room, isLate }
      : null,
    notes: null,
    offers: [],
  };
}
