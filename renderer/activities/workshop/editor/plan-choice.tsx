import type { ReactNode } from 'react';
import { withTurnsFor } from '../../../../shared/activities/workshop/groups/who-plays';
import { titleOf } from '../../../../shared/activities/workshop/plan/blocks';
import { eveningOf, type Plan } from '../../../../shared/activities/workshop/plan/plan';
import { isTimed } from '../../../../shared/activities/workshop/timing/lengths';
import { minutesOf, timetableOf } from '../../../../shared/activities/workshop/timing/timetable';
import { type DatedWeek, MOST_WEEKS, weekPlansOf, weeksOf } from '../../../../shared/classes/weeks';
import { troupeFormat } from '../../../../shared/documents/troupe';
import type { Guest } from '../../../../shared/engine/activity';
import { type Shelved, shownName } from '../../../../shared/library/shelf';
import { TALK_IT_OVER } from '../../../../shared/people/leanings';
import { sortBy } from '../../../../shared/util/lists';
import { spoken } from '../../../../shared/util/time';
import { t } from '../../../../shared/words/words';
import { usersHours } from '../../../components/shown-time';
import { useToday } from '../../../operator/classes/use-today';
import { Action } from '../../../operator/kit/action';
import { TextField } from '../../../operator/kit/fields/fields';
import { keepInSight, scrollable } from '../../../operator/kit/focus';
import { useShelf } from '../../../operator/kit/library';
import { PrivateNote, usePrivacy } from '../../../operator/kit/private-notes';
import { ORIGINS } from '../../../operator/library/material-picker';
import { CarryOver } from '../course/carry-over';
import { useCourse } from '../course/use-course';
import { CautionNote, useCheck } from '../teaching/cautions';
import type { OpenPlan } from './use-plan';
import { useHeadsIn } from './who-plays';

interface Props {
  draft: OpenPlan;
  guests: Guest[];
  onEdit(): void;
  /** The ways to make a plan. */
  children: ReactNode;
}

/** The plans of the open one's sort, and what is in it. */
export function PlanChoice({ draft, guests, onEdit, children }: Props): ReactNode {
  const plan = draft.data;
  const headsIn = useHeadsIn();
  const { lengths, total, isTooLong } = timetableOf(withTurnsFor(plan, headsIn(draft.id)), 0, usersHours());
  const checks = plan.blocks.map(useCheck());
  const { areHidden } = usePrivacy();
  const today = useToday();
  const weeks = weeksOf(useCourse().course);
  const weekOf = (id: string): DatedWeek | undefined => weeks.find(({ planId }) => planId === id);
  const lastWeek = weeks[(weekOf(draft.id)?.number ?? 0) - 2];
  const due = weeks.find(({ day }) => day >= today)?.planId;
  const weekPlans = weekPlansOf(useShelf(troupeFormat));
  const plans = sortBy(draft.all, ({ id }) => [weekOf(id)?.number ?? MOST_WEEKS + 1]).filter(
    ({ id, data }) => eveningOf(data) === eveningOf(plan) && (!weekPlans.has(id) || id === due || id === draft.id),
  );
  function placeOf({ id, origin }: Shelved<Plan>): string {
    const week = weekOf(id);
    if (!week) return t(ORIGINS[origin]);
    const { number, day } = week;
    return day === today ? t('Week {number}, today', { number }) : t('Week {number}', { number });
  }
  return (
    <div className="plan-choice">
      <section aria-label={t('Choose a plan')}>
        <h2 className="eyebrow">{t('Choose a plan')}</h2>
        <div className="plan-cards">
          {plans.map(({ id, data, origin }) => (
            <Action
              key={id}
              label={data.name}
              isOn={id === draft.id}
              ref={id === draft.id ? keepInSight : null}
              onPress={() => id !== draft.id && draft.choose(id, t('Choose a plan'))}
            >
              <bdi>{shownName(draft.shelf, data)}</bdi>{' '}
              <span className="hint">
                {t('{minutes} min', { minutes: minutesOf(id === draft.id ? plan : data, headsIn(id)) })} ·{' '}
                {placeOf({ id, data, origin })}
              </span>
            </Action>
          ))}
        </div>
        {lastWeek && <CarryOver lastPlanId={lastWeek.planId} draft={draft} guests={guests} />}
        <h2 className="eyebrow">{t('Or make one')}</h2>
        <div className="row">{children}</div>
      </section>
      <section aria-label={t('The chosen plan')}>
        <header>
          <h2 dir="auto">{shownName(draft.shelf, plan)}</h2>
          <Action label={t('Edit the plan')} keyName="E" onPress={onEdit} />
        </header>
        <ol {...scrollable}>
          {plan.blocks.map((block, index) => {
            const checked = !areHidden && checks[index];
            return (
              <li key={block.id}>
                <bdi>{titleOf(block, guests)}</bdi>
                <span className="digits hint">{isTimed(block) && spoken(lengths[index] ?? 0)}</span>
                {checked && <CautionNote block={block} checked={checked} draft={draft} />}
              </li>
            );
          })}
        </ol>
        {checks.some(Boolean) && (
          <div className="plan-check">
            {areHidden && <p className="problem">{t('This plan has blocks to look over.')}</p>}
            <PrivateNote>
              <p className="hint">{t(TALK_IT_OVER)}</p>
            </PrivateNote>
          </div>
        )}
        <footer>
          <TextField
            type="time"
            label={t('Finish by')}
            value={plan.finishTime ?? ''}
            onChange={(time) => draft.setTime('finishTime', time || null)}
          />
          <strong className={`plan-total ${isTooLong ? 'problem' : ''}`} role="status">
            {total}
          </strong>
        </footer>
      </section>
    </div>
  );
}
