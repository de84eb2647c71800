import type { Lesson } from '../../shared/engine/activity';
import type { ActivityLabel } from '../../shared/protocol/views';
import type { HowToPlay } from '../activities/screens';
import { audienceScreens } from './activity-screens';

/** The How to play of what was set up, or else the activity's own. */
export function teachingOf(
  activity: ActivityLabel,
  lesson: Lesson | null,
): { title: string; howToPlay: HowToPlay } | undefined {
  if (lesson) {
    const points = lesson.points.map((text, place) => ({ heading: `${place + 1}`, text }));
    return { title: lesson.title, howToPlay: { points, credit: '' } };
  }
  const howToPlay = audienceScreens(activity.id)?.howToPlay();
  return howToPlay && { title: activity.title, howToPlay };
}
