import type { Moment, Stamped } from '../../engine/activity';
import { sum } from '../../util/lists';
import { type Duration, isLongPast, MINUTE } from '../../util/time';
import { type Context, isFinalNext, type State } from './context';

const SCENE_CHANGE: Duration = MINUTE;
/** Assumed until a scene has been played. */
const USUAL_SCENE: Duration = 5 * MINUTE;
const FINAL_AND_EPILOGUE: Duration = 15 * MINUTE;

export const minutesFor = (scenes: number): number =>
  (scenes * (USUAL_SCENE + SCENE_CHANGE) + FINAL_AND_EPILOGUE) / MINUTE;

type Timing = Pick<Context, 'scenes' | 'finishAt'>;

/** How many more scenes the finish time leaves room for, after the one in play. Null with no finish time, or one long past. */
export function scenesThatFit(
  { scenes, finishAt }: Timing,
  { now, wall }: Pick<Moment, 'now' | 'wall'>,
): number | null {
  if (finishAt === null || isLongPast(finishAt, wall)) return null;
  const lengths = scenes.flatMap((scene) => (scene.endedAt === null ? [] : scene.endedAt - scene.startedAt));
  const usual = lengths.length > 0 ? sum(lengths) / lengths.length : USUAL_SCENE;
  const current = scenes.at(-1);
  const restOfCurrent = current?.endedAt === null ? Math.max(0, usual - (now - current.startedAt)) : 0;
  const spare = finishAt - wall - restOfCurrent - FINAL_AND_EPILOGUE;
  return Math.floor(spare / (usual + SCENE_CHANGE));
}

export function sceneLimit(timing: Timing, { at, wall }: Stamped<unknown>): number | null {
  const room = scenesThatFit(timing, { now: at, wall });
  return room === null ? null : timing.scenes.length + room;
}

export const isBeforeVote = (state: State): boolean =>
  state.matches('setup') || state.matches('interval') || state.matches('playing');

/** Scenes still to start before GO offers the vote. None once it has been called. */
export function scenesBeforeVote(state: State, moment: Moment): number {
  if (!isBeforeVote(state)) return 0;
  const { context } = state;
  const { scenes, setup, playedOnAfter } = context;
  const left = Math.min(
    setup.plannedScenes - scenes.length,
    scenesThatFit(context, moment) ?? Number.POSITIVE_INFINITY,
  );
  const isOneOwed = scenes.length === 0 || playedOnAfter === scenes.length;
  return Math.max(left, isOneOwed ? 1 : 0);
}

export const hasSceneComing = (state: State, moment: Moment): boolean =>
  isFinalNext(state) || scenesBeforeVote(state, moment) > 0;
