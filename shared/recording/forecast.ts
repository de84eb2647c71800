import { earliestDeadline, nextStep } from '../evening/host-and-guest';
import { judge } from '../evening/referee';
import type { Run } from '../evening/run';
import { type Duration, MINUTE } from '../util/time';
import { floorOf, pauseInPlay, type Unrecorded } from './consent';

const USUAL_SCENE: Duration = 3 * MINUTE;
const USUAL_GAP: Duration = MINUTE / 4;
const MOST_STEPS = 600;

/** Plays a throwaway run by GO alone, and counts the scenes that could be captured. It yields after each step. */
export function* rehearse(run: Run, unrecorded: Unrecorded): Generator<void, { scenes: number; recorded: number }> {
  const isRecorded = new Map<string, boolean>();
  const frames = new Set<string>();
  let now = 0;
  for (let steps = 0; steps < MOST_STEPS && !run.hasEnded; steps++) {
    const { scenes } = floorOf(run.games);
    const scene = scenes.at(-1);
    for (const frame of scenes.slice(0, -1)) frames.add(frame);
    if (scene !== undefined) isRecorded.set(scene, isRecorded.get(scene) || !pauseInPlay(run.games, unrecorded));
    const wait = scene === undefined ? USUAL_GAP : USUAL_SCENE;
    now = Math.max(now, Math.min(now + wait, earliestDeadline(run.games)?.at ?? Infinity));
    const moment = { now, wall: run.header.startedAt + now, phones: [] };
    const due = run.dueEntry(now, moment.wall);
    const step = due ? null : nextStep(run.games, moment);
    const entry = step ? judge(run.games, { ...step, allowAnyway: true }, moment).entry : due;
    if (!entry) break;
    run.enter(entry);
    yield;
  }
  const played = [...isRecorded].filter(([id]) => !frames.has(id));
  return { scenes: played.length, recorded: played.filter(([, isKept]) => isKept).length };
}
