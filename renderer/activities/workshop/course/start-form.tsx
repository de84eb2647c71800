import { type ReactNode, useState } from 'react';
import { courseShelf } from '../../../../shared/activities/workshop/course/shelf';
import { blankWeek } from '../../../../shared/activities/workshop/course/syllabus';
import { MOST_WEEKS } from '../../../../shared/classes/weeks';
import { t } from '../../../../shared/words/words';
import { useToday } from '../../../operator/classes/use-today';
import { Form } from '../../../operator/kit/dialog';
import { NumberField } from '../../../operator/kit/fields/fields';
import { MaterialPicker, MaterialTools } from '../../../operator/library/material-picker';
import { useMaterial } from '../../../operator/library/use-material';
import { FirstDayField } from './day-field';
import { newWeek, useCourse } from './use-course';

const USUAL_WEEKS = 8;

/** Gives the chosen class a course: one from the shelf, or blank weeks. */
export function StartForm({ courseId, onDone }: { courseId?: string; onDone(): void }): ReactNode {
  const { course: present, change } = useCourse();
  const [chosen, setChosen] = useState<string | null | undefined>(courseId);
  const [firstDay, setFirstDay] = useState(useToday());
  const [typedCount, setCount] = useState<number>();
  const material = useMaterial(courseShelf, chosen, (id) => [setChosen(id), setCount(undefined)]);
  const source = chosen === null ? undefined : material.data;
  const count = typedCount ?? Math.min(MOST_WEEKS, source?.weeks.length || USUAL_WEEKS);
  async function start(): Promise<boolean> {
    const weeks = Array.from({ length: count }, (_, place) => newWeek(source?.weeks[place] ?? blankWeek(place + 1)));
    change({ name: source?.name ?? t('Our course'), firstDay, cancelled: [], weeks });
    return true;
  }
  return (
    <Form submit={t('Start the course')} onSubmit={start} onDone={onDone}>
      <MaterialPicker
        material={material}
        label={t('Course')}
        none={{ label: t('Blank weeks, to plan yourself'), isChosen: !source, onChoose: () => setChosen(null) }}
      />
      {source?.about && <p className="hint">{source.about}</p>}
      <div className="course-fields">
        <FirstDayField value={firstDay} onChange={setFirstDay} />
        <NumberField label={t('Weeks')} min={1} max={MOST_WEEKS} value={count} onChange={setCount} />
      </div>
      {present && (
        <p className="problem">
          {t(
            'This takes the place of the class’s {count, plural, one {# week} other {# weeks}}. Their plans can be put back, and the register stays.',
            { count: present.weeks.length },
          )}
        </p>
      )}
      {source && (
        <div className="row">
          <MaterialTools material={material} />
        </div>
      )}
    </Form>
  );
}
