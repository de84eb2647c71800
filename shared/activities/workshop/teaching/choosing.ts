import type { Dice } from '../../../engine/random';
import type { Filed } from '../../../library/shelf';
import { leanedOn } from '../../../people/leanings';
import { sortBy, sum } from '../../../util/lists';
import { placeInCourses } from '../content/courses';
import { FOCUSES, type Focus } from '../plan/focuses';
import type { Drill, Level } from '../plan/plan';
import { fewestForDrill, groupSizeOf, isForChildren, isRecent, type Learners, rankOf, suits } from './suiting';

export type LessonFocus = Exclude<Focus, 'warmUp'>;
export type Part = 'warmUp' | 'drills' | 'scenes';

/** What the leader asks for. */
export interface Brief {
  minutes: number;
  level: Level;
  focus: LessonFocus;
  isForChildren: boolean;
}

export interface Drafting {
  brief: Brief;
  learners: Learners;
  drills: readonly Filed<Drill>[];
  dice: Dice;
}

/** The focuses that prepare for each. */
const LEAD_INS: Record<LessonFocus, Focus[]> = {
  spontaneity: ['agreement', 'physicality'],
  ensemble: ['listening', 'physicality'],
  listening: ['ensemble', 'agreement'],
  agreement: ['listening', 'spontaneity'],
  story: ['spontaneity', 'agreement'],
  character: ['physicality', 'spontaneity'],
  physicality: ['ensemble', 'character'],
  scenes: ['agreement', 'character'],
};

export const isAbout = (drill: Drill, ...focuses: Focus[]): boolean =>
  focuses.some((focus) => drill.focus === FOCUSES[focus]);

function belongsIn(part: Part, drill: Drill, { focus }: Brief): boolean {
  const isInGroups = groupSizeOf(drill) > 0;
  // In groups or in turns, nobody has to volunteer for a scene.
  if (part === 'scenes') return isAbout(drill, 'scenes') && isInGroups;
  if (part === 'drills') {
    return !isAbout(drill, 'warmUp', 'scenes') || (isAbout(drill, focus) && drill.block.kind === 'drill');
  }
  const isCircleGame = !isInGroups && drill.level === 'beginner' && isAbout(drill, 'spontaneity', 'ensemble');
  return isAbout(drill, 'warmUp') || (isCircleGame && !isAbout(drill, focus));
}

/** How far a drill is from what this part wants, beside those that it has. */
function misfit(part: Part, drill: Drill, beside: readonly Drill[], { brief, learners }: Drafting): number {
  if (part === 'warmUp') return isAbout(drill, 'warmUp') ? 0 : beside.length > 0 ? 0.3 : 3;
  const tooEasy = 0.7 * (rankOf(brief.level) - rankOf(drill.level));
  if (part === 'scenes') {
    // Everyone is watched once. A large class would sit too long through a second set of turns.
    const hasTurns = beside.some(({ block }) => block.kind === 'turns');
    const asTurns = hasTurns ? learners.heads / 8 : -5;
    return tooEasy + (drill.block.kind === 'turns' ? asTurns : 0);
  }
  const offFocus = isAbout(drill, brief.focus) ? 0 : isAbout(drill, ...LEAD_INS[brief.focus]) ? 3 : 4.5;
  const sameness = beside.map(
    (other) => (other.focus === drill.focus ? 0.35 : 0) + (groupSizeOf(other) === groupSizeOf(drill) ? 0.35 : 0),
  );
  // A harder lesson still starts from something easy.
  return (beside.length === 1 ? -tooEasy / 2 : tooEasy) + offFocus + sum(sameness);
}

/** What a drill asks of the leader and the class, whatever its part. */
function trouble(one: Filed<Drill>, beside: readonly Drill[], { learners }: Drafting): number {
  const { needs, daysSince } = learners;
  // What is adapted for hearing tends to lean on sight, and the other way round.
  const perAdaptation = needs.includes('hearing') && needs.includes('sight') ? 3 : 1.2;
  const props = one.data.bring ? 0.6 * (1 + beside.filter(({ bring }) => bring).length) : 0;
  const untried = placeInCourses(one.id) === undefined ? 0.3 : 0;
  const touch = one.data.needs?.includes('touch') ? 0.6 : 0;
  return perAdaptation * leanedOn(one.data, needs).length + props + untried + touch + 30 / Math.max(15, daysSince(one));
}

/** Those that could go in a part of the lesson, the best first. Chance settles what is close. */
export function candidates(part: Part, beside: readonly Drill[], drafting: Drafting): Filed<Drill>[] {
  const { brief, learners, drills, dice } = drafting;
  const possible = drills.filter(
    (one) =>
      belongsIn(part, one.data, brief) &&
      one.data.level !== undefined &&
      rankOf(one.data.level) <= rankOf(brief.level) &&
      (brief.isForChildren ? isForChildren(one.data) : one.data.ages !== 'children') &&
      suits(one.data, learners) &&
      !isRecent(one, learners),
  );
  return sortBy(possible, (one) => [
    misfit(part, one.data, beside, drafting) + trouble(one, beside, drafting) + dice.between(0, 150) / 100,
  ]);
}

/** From easy to hard, from what prepares to the focus itself, and from the whole room to a few who are watched. */
export function buildingOrder(part: Part, { id, data }: Filed<Drill>, { focus }: Brief): number[] {
  if (part === 'warmUp') return [Number(!isAbout(data, 'warmUp')), groupSizeOf(data), fewestForDrill(data)];
  return [
    Number(data.block.kind === 'turns'),
    rankOf(data.level),
    Number(isAbout(data, focus)),
    Number(groupSizeOf(data) > 0),
    placeInCourses(id) ?? Number.MAX_SAFE_INTEGER,
  ];
}
