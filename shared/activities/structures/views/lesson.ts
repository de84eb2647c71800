import type { Lesson } from '../../../engine/activity';
import type { Structure } from '../structure';
import { nameOf } from './audience';

export function lessonOf(holder: { structure: Structure }): Lesson | null {
  const points = holder.structure.howToPlay.split('\n').flatMap((line) => line.trim() || []);
  return points.length > 0 ? { title: nameOf(holder), points } : null;
}
