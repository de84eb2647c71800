import type { Plan } from '../../../../shared/activities/workshop/plan/plan';
import { asSaved } from '../../../../shared/activities/workshop/plan/retelling';
import { planShelf } from '../../../../shared/activities/workshop/plan/shelves';
import type { ClassCourse } from '../../../../shared/classes/schemas';
import { weekPlansOf } from '../../../../shared/classes/weeks';
import { binOf } from '../../../../shared/documents/format';
import { FIRST_TROUPE, troupeFormat } from '../../../../shared/documents/troupe';
import { newId } from '../../../link/link';
import { readDocument, saveDocument, useShelf, writeDocuments } from '../../../operator/kit/library';
import { useTroupe } from '../../../operator/kit/troupe-shelf';
import { deleting } from '../../../operator/library/bin';

/** A week's plan is always the class's own, so one that was deleted comes back. */
export function saveWeek(planId: string, plan: Plan): void {
  const bin = binOf(planShelf);
  const wasDeleted = !readDocument(planShelf, planId) && readDocument(bin, planId);
  saveDocument(planShelf, planId, asSaved(plan));
  if (wasDeleted) writeDocuments([{ kind: bin.kind, id: planId, data: null }]);
}

export function newWeek(plan: Plan): ClassCourse['weeks'][number] {
  const planId = newId();
  saveWeek(planId, { isRehearsal: false, ...plan });
  return { planId };
}

/** The chosen class's course. The plan of a week that leaves it goes to the bin. */
export function useCourse(): { troupe: string; course: ClassCourse | undefined; change(course: ClassCourse): void } {
  const { id, troupe = FIRST_TROUPE } = useTroupe();
  const others = useShelf(troupeFormat).filter((one) => one.id !== id);
  return {
    troupe: id,
    course: troupe.course,
    change(course) {
      const data = { ...troupe, course };
      saveDocument(troupeFormat, id, data);
      const inUse = weekPlansOf([...others, { id, data }]);
      for (const { planId } of troupe.course?.weeks ?? [])
        if (!inUse.has(planId)) writeDocuments(deleting(planShelf, planId));
    },
  };
}
