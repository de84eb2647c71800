import type { ReactNode } from 'react';
import { runsOf } from '../../../../shared/activities/workshop/course/left-over';
import { courseShelf } from '../../../../shared/activities/workshop/course/shelf';
import { blankWeek } from '../../../../shared/activities/workshop/course/syllabus';
import type { Plan } from '../../../../shared/activities/workshop/plan/plan';
import { planShelf } from '../../../../shared/activities/workshop/plan/shelves';
import { minutesOf } from '../../../../shared/activities/workshop/timing/timetable';
import type { Taught } from '../../../../shared/archive/answers';
import type { ClassCourse } from '../../../../shared/classes/schemas';
import { calendarOf, type DatedWeek, MOST_WEEKS, weeksOf, withCancelled } from '../../../../shared/classes/weeks';
import { type Documents, findOn, shownName } from '../../../../shared/library/shelf';
import { freeName } from '../../../../shared/util/text';
import { dateInWords } from '../../../../shared/util/time';
import { t } from '../../../../shared/words/words';
import { newId } from '../../../link/link';
import { useAnswer } from '../../../operator/archive/queries';
import { useToday } from '../../../operator/classes/use-today';
import { Action, DialogAction } from '../../../operator/kit/action';
import { useCurrentTroupe } from '../../../operator/kit/current-troupe';
import { notify, send } from '../../../operator/kit/feedback';
import { saveDocument, useLibrary } from '../../../operator/kit/library';
import { tellDeleted } from '../../../operator/library/bin';
import { FirstDayField } from './day-field';
import { StartForm } from './start-form';
import { SyllabusAction } from './syllabus-action';
import { newWeek, saveWeek, useCourse } from './use-course';
import { WeekForm } from './week-form';
import './course.css';

const inWords = (day: string): string =>
  dateInWords(Date.parse(`${day}T12:00`), { weekday: 'short', day: 'numeric', month: 'short' });

const planOf = (library: Documents, { planId, number }: DatedWeek): Plan =>
  findOn(library, planShelf, planId)?.data ?? blankWeek(number);

interface WeekProps {
  course: ClassCourse;
  week: DatedWeek;
  taught: Taught[];
  heads: number;
}

function Week({ course, week, taught, heads }: WeekProps): ReactNode {
  const { troupe, change } = useCourse();
  const library = useLibrary();
  const { planId, number, day } = week;
  const plan = planOf(library, week);
  const title = shownName(planShelf, plan);
  const isToday = day === useToday();
  const isTaught = runsOf(taught, planId, plan).length > 0;
  const details = [
    isTaught ? t('Taught') : isToday && t('Today'),
    plan.blocks.length > 0 ? t('{minutes} min', { minutes: minutesOf(plan, () => heads) }) : t('No plan yet'),
    plan.homework && t('Homework: {homework}', { homework: plan.homework }),
  ];
  function setUp(): Promise<boolean> {
    if (!library.get(planShelf, planId)) saveWeek(planId, plan);
    return send({ type: 'setUpWeek', troupe, planId });
  }
  function remove(): void {
    change({ ...course, weeks: course.weeks.filter((one) => one.planId !== planId) });
    tellDeleted(title);
  }
  return (
    <li aria-current={isToday ? 'date' : undefined}>
      <span className="digits">
        {t('Week {number}', { number })} <span className="hint">{inWords(day)}</span>
      </span>
      <div>
        <strong dir="auto">{title}</strong>
        <p className="hint">{details.filter(Boolean).join(' · ')}</p>
      </div>
      <div className="strip">
        <Action label={t('Set up')} fullName={t('Set up week {number}', { number })} onPress={setUp} />
        <DialogAction
          label={t('Edit')}
          fullName={t('Edit week {number}', { number })}
          title={t('Week {number}', { number })}
          look="quiet"
          hasDone
        >
          <WeekForm week={week} plan={plan} onRemove={remove} />
        </DialogAction>
        <Action
          label={t('Cancel|a week of a course')}
          fullName={t('Cancel week {number}', { number })}
          look="quiet"
          isDisabled={isTaught}
          onPress={() => change(withCancelled(course, day, true))}
        />
      </div>
    </li>
  );
}

function Calendar({ course, heads }: Pick<WeekProps, 'course' | 'heads'>): ReactNode {
  const { troupe, change } = useCourse();
  const taught = useAnswer({ type: 'readTaught', troupe }) ?? [];
  return (
    <ol className="course-weeks">
      {calendarOf(course).map(({ day, week }) =>
        week ? (
          <Week key={week.planId} course={course} week={week} taught={taught} heads={heads} />
        ) : (
          <li key={day}>
            <span className="hint">{inWords(day)}</span>
            <p className="hint">{t('Cancelled. The weeks after it have moved on.')}</p>
            <Action
              label={t('Put back')}
              fullName={t('Put back {day}|a cancelled date', { day: inWords(day) })}
              look="quiet"
              onPress={() => change(withCancelled(course, day, false))}
            />
          </li>
        ),
      )}
    </ol>
  );
}

/** The chosen class's weeks, on its page. */
export default function CourseSection(): ReactNode {
  const { course, change } = useCourse();
  const library = useLibrary();
  const heads = useCurrentTroupe().people.length;
  function keep(kept: ClassCourse): void {
    const taken = library.all(courseShelf).map(({ data }) => data.name);
    const name = freeName(kept.name, taken);
    saveDocument(courseShelf, newId(), { name, weeks: weeksOf(kept).map((week) => planOf(library, week)) });
    notify(t('Any class can now start “{name}”.', { name }));
  }
  return (
    <section className="stack course" aria-label={t('Weeks')}>
      <header>
        <h2 dir="auto">{course?.name ?? t('Plan a term')}</h2>
        {course && <FirstDayField value={course.firstDay} onChange={(firstDay) => change({ ...course, firstDay })} />}
      </header>
      {course ? (
        <Calendar course={course} heads={heads} />
      ) : (
        <p>
          {t(
            'Start from a ready course, from blank weeks or from your own syllabus. On the day, Home offers the week.',
          )}
        </p>
      )}
      <div className="row">
        {course && (
          <Action
            label={t('Add a week')}
            isDisabled={course.weeks.length >= MOST_WEEKS}
            onPress={() => change({ ...course, weeks: [...course.weeks, newWeek(blankWeek(course.weeks.length + 1))] })}
          />
        )}
        <DialogAction
          label={course ? t('Start another course') : t('Start a course')}
          look={course ? undefined : 'primary'}
        >
          {(close) => <StartForm onDone={close} />}
        </DialogAction>
        <SyllabusAction heads={heads} />
        {course && <Action label={t('Keep for another class')} look="quiet" onPress={() => keep(course)} />}
      </div>
    </section>
  );
}
