import type { Moment, Summary } from '../../../engine/activity';
import { inHours } from '../../../util/time';
import { msg, t } from '../../../words/words';
import { type Context, lastScene, type Phase, type State, sceneTitle } from '../context';
import { cardInFull } from '../record';
import { isBeforeVote, scenesBeforeVote, scenesThatFit } from '../scenes-left';
import { playTitle } from '../setup';
import { fightView } from './audience';
import { billingOnStage, comingScene } from './billing';

export function phaseOf(state: State): Phase {
  if (state.matches('playing')) return 'scene';
  if (state.matches('finalScene')) return 'final';
  return (
    (['setup', 'interval', 'vote', 'finalCall', 'epilogue'] as const).find((name) => state.matches(name)) ?? 'curtain'
  );
}

const FIGHT_NEWS = {
  fighting: msg('A fight'),
  mayFinish: msg('“Finish it” may be called'),
  finishIt: msg('Finish it!'),
};

function headline(state: State): Pick<Summary, 'title' | 'detail' | 'timer'> {
  const { context } = state;
  const phase = phaseOf(state);
  const scene = lastScene(context);
  if (state.hasTag('playing') && scene) {
    const fight = fightView(state);
    const flow = context.wrap ? t('Wrap it up') : cardInFull(context, scene.card);
    return {
      title: sceneTitle(context.scenes.length, scene.isFinal),
      detail: fight ? t(FIGHT_NEWS[fight.stage]) : flow,
      timer: context.wrap ?? { start: scene.startedAt, length: null },
    };
  }
  const titles: Partial<Record<Phase, string>> = {
    setup: t('The company|the players'),
    vote: t('The vote'),
    epilogue: t('Epilogue'),
    curtain: t('Curtain call'),
  };
  const fallback = phase === 'finalCall' ? t('Before the Final') : t('Between scenes');
  return { title: titles[phase] ?? fallback, detail: playTitle(context.setup), timer: null };
}

function outlook(context: Context, moment: Moment, planned: number): Summary['outlook'] {
  const { finishTime } = context.setup;
  const room = scenesThatFit(context, moment);
  if (finishTime && room !== null && room < 0)
    return { text: t('Short of time to finish by {time}', { time: inHours(finishTime, moment.hours) }), isLate: true };
  const plan =
    planned > 0
      ? t('{count, plural, one {# more scene} other {# more scenes}} before the Final', { count: planned })
      : t('The Final is next');
  if (room === null || room <= planned) return { text: plan, isLate: false };
  const spare =
    planned > 0 ? t('time for {count}|scenes', { count: room }) : t('time for {count} more|scenes', { count: room });
  return { text: `${plan} · ${spare}`, isLate: false };
}

/** Who is on, or is about to be, and who holds. */
function castOf(state: State, moment: Moment): Pick<Summary, 'on' | 'holder'> {
  const roles = state.hasTag('casting') ? (comingScene(state, moment)?.roles ?? []) : billingOnStage(state.context);
  return { on: roles.map(({ player }) => player), holder: roles.find(({ isHolder }) => isHolder)?.player };
}

export function summary(state: State, moment: Moment): Summary {
  const { context } = state;
  const planned = scenesBeforeVote(state, moment);
  return {
    ...headline(state),
    ...castOf(state, moment),
    outlook: isBeforeVote(state) || state.matches('vote') ? outlook(context, moment, planned) : null,
    notes: null,
  };
}
