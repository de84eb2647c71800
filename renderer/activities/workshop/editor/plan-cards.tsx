import type { ReactNode } from 'react';
import { titleOf } from '../../../../shared/activities/workshop/plan/blocks';
import { eveningOf, type Plan } from '../../../../shared/activities/workshop/plan/plan';
import { minutesOf } from '../../../../shared/activities/workshop/timing/timetable';
import { type DatedWeek, MOST_WEEKS, weekPlansOf, weeksOf } from '../../../../shared/classes/weeks';
import { troupeFormat } from '../../../../shared/documents/troupe';
import type { Guest } from '../../../../shared/engine/activity';
import { type Shelved, shownName } from '../../../../shared/library/shelf';
import { sortBy } from '../../../../shared/util/lists';
import { t } from '../../../../shared/words/words';
import { useToday } from '../../../operator/classes/use-today';
import { Action } from '../../../operator/kit/action';
import { keepInSight } from '../../../operator/kit/focus';
import { useShelf } from '../../../operator/kit/library';
import { ORIGINS } from '../../../operator/library/material-picker';
import { useCourse } from '../course/use-course';
import type { OpenPlan } from './use-plan';
import { useHeadsIn } from './who-plays';

/** Says which week of the class's course a plan is, or else whose it is. */
export function usePlaceOf(): (plan: Pick<Shelved<Plan>, 'id' | 'origin'>) => string {
  const today = useToday();
  const weeks = weeksOf(useCourse().course);
  return ({ id, origin }) => {
    const week = weeks.find(({ planId }) => planId === id);
    if (!week) return t(ORIGINS[origin]);
    const { number, day } = week;
    return day === today ? t('Week {number}, today', { number }) : t('Week {number}', { number });
  };
}

interface Props {
  draft: OpenPlan;
  guests: Guest[];
  onChosen(): void;
}

/** The plans of the open one's sort. Of a course's weeks, only the next is listed. */
export function PlanCards({ draft, guests, onChosen }: Props): ReactNode {
  const headsIn = useHeadsIn();
  const placeOf = usePlaceOf();
  const today = useToday();
  const weeks = weeksOf(useCourse().course);
  const weekOf = (id: string): DatedWeek | undefined => weeks.find(({ planId }) => planId === id);
  const due = weeks.find(({ day }) => day >= today)?.planId;
  const weekPlans = weekPlansOf(useShelf(troupeFormat));
  const plans = sortBy(draft.all, ({ id }) => [weekOf(id)?.number ?? MOST_WEEKS + 1]).filter(
    ({ id, data }) =>
      eveningOf(data) === eveningOf(draft.data) && (!weekPlans.has(id) || id === due || id === draft.id),
  );
  return (
    <div className="plan-cards">
      {plans.map(({ id, data, origin }) => (
        <Action
          key={id}
          label={data.name}
          isOn={id === draft.id}
          ref={id === draft.id ? keepInSight : null}
          onPress={() => [id !== draft.id && draft.choose(id, t('Choose a plan')), onChosen()]}
        >
          <bdi>{shownName(draft.shelf, data)}</bdi>{' '}
          <span className="hint">
            {t('{minutes} min', { minutes: minutesOf(id === draft.id ? draft.data : data, headsIn(id)) })} ·{' '}
            {placeOf({ id, origin })}
          </span>
          <span className="hint one-line" aria-hidden="true">
            {data.blocks.map((block) => titleOf(block, guests)).join(' · ')}
          </span>
        </Action>
      ))}
    </div>
  );
}
