import type { ReactNode } from 'react';
import { blankWeek } from '../../../../shared/activities/workshop/course/syllabus';
import { BOUNDS } from '../../../../shared/activities/workshop/plan/bounds';
import type { Plan } from '../../../../shared/activities/workshop/plan/plan';
import { planShelf } from '../../../../shared/activities/workshop/plan/shelves';
import type { DatedWeek } from '../../../../shared/classes/weeks';
import { binOf } from '../../../../shared/documents/format';
import { allOn, shownName } from '../../../../shared/library/shelf';
import { movedBefore } from '../../../../shared/util/lists';
import { t } from '../../../../shared/words/words';
import { newId } from '../../../link/link';
import { Action, DialogAction } from '../../../operator/kit/action';
import { TextField } from '../../../operator/kit/fields/fields';
import { MoveActions } from '../../../operator/kit/fields/sortable';
import { saveDocument, useLibrary } from '../../../operator/kit/library';
import { DraftForm } from '../teaching/draft-form';
import { saveWeek, useCourse } from './use-course';

interface Props {
  week: DatedWeek;
  plan: Plan;
  onRemove(): void;
}

/** The dates stay, and the weeks change places on them. */
function MoveWeek({ place }: { place: number }): ReactNode {
  const { course, change } = useCourse();
  if (!course) return null;
  const rows = course.weeks.map((week) => ({ id: week.planId, title: '', week }));
  const move = (id: string, before: string | null): void =>
    change({ ...course, weeks: movedBefore(rows, id, before).map(({ week }) => week) });
  return <MoveActions rows={rows} place={place} onMove={move} />;
}

export function WeekForm({ week: { planId, number }, plan, onRemove }: Props): ReactNode {
  const others = allOn(useLibrary(), planShelf).filter(({ id, data }) => id !== planId && data.blocks.length > 0);
  const edit = (changes: Partial<Plan>): void => saveWeek(planId, { ...plan, ...changes });
  function fillFrom({ blocks, name, show }: Plan): void {
    if (plan.blocks.length > 0) saveDocument(binOf(planShelf), newId(), plan);
    edit({ blocks, ...(show && { show }), ...(plan.name === blankWeek(number).name && { name }) });
  }
  return (
    <>
      <TextField label={t('Title')} maxLength={BOUNDS.title} value={plan.name} onChange={(name) => edit({ name })} />
      <TextField
        label={t('Homework')}
        rows={3}
        maxLength={BOUNDS.words}
        value={plan.homework ?? ''}
        onChange={(homework) => edit({ homework })}
      />
      <p className="hint" role="status">
        {plan.blocks.length > 0
          ? t(
              'Its plan has {count, plural, one {# block} other {# blocks}}. A plan that is replaced can be put back.',
              { count: plan.blocks.length },
            )
          : t('It has no plan yet.')}
      </p>
      <div className="row">
        <DialogAction label={t('Draft a lesson')} isWide>
          {(close) => <DraftForm onPlan={(drafted) => [fillFrom(drafted), close()]} />}
        </DialogAction>
        <DialogAction label={t('Copy a plan')}>
          {(close) =>
            others.map(({ id, data }) => (
              <Action key={id} label={shownName(planShelf, data)} onPress={() => [fillFrom(data), close()]} />
            ))
          }
        </DialogAction>
      </div>
      <div className="row">
        <MoveWeek place={number - 1} />
        <Action label={t('Remove this week')} look="quiet" onPress={onRemove} />
      </div>
    </>
  );
}
