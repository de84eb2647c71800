import type { ReactNode } from 'react';
import { withTurnsFor } from '../../../../shared/activities/workshop/groups/who-plays';
import { titleOf } from '../../../../shared/activities/workshop/plan/blocks';
import { isTimed } from '../../../../shared/activities/workshop/timing/lengths';
import { timetableOf } from '../../../../shared/activities/workshop/timing/timetable';
import { weeksOf } from '../../../../shared/classes/weeks';
import type { Guest } from '../../../../shared/engine/activity';
import { shownName } from '../../../../shared/library/shelf';
import { TALK_IT_OVER } from '../../../../shared/people/leanings';
import { lengthText } from '../../../../shared/util/time';
import { t } from '../../../../shared/words/words';
import { usersHours } from '../../../components/shown-time';
import { TextField } from '../../../operator/kit/fields/fields';
import { scrollable } from '../../../operator/kit/focus';
import { PrivateNote, usePrivacy } from '../../../operator/kit/private-notes';
import { CarryOver } from '../course/carry-over';
import { useCourse } from '../course/use-course';
import { CautionNote, useCheck } from '../teaching/cautions';
import { usePlaceOf } from './plan-cards';
import type { OpenPlan } from './use-plan';
import { useHeadsIn } from './who-plays';

interface Props {
  draft: OpenPlan;
  guests: Guest[];
  /** The ways to change it. */
  children: ReactNode;
}

/** What GO will begin: its running order, and what in it needs a second look. */
export function ChosenPlan({ draft, guests, children }: Props): ReactNode {
  const plan = draft.data;
  const headsIn = useHeadsIn()(draft.id);
  const { starts, lengths, total, isTooLong } = timetableOf(withTurnsFor(plan, headsIn), 0, usersHours());
  const checks = plan.blocks.map(useCheck());
  const { areHidden } = usePrivacy();
  const place = usePlaceOf()(draft);
  const weeks = weeksOf(useCourse().course);
  const lastWeek = weeks[weeks.findIndex(({ planId }) => planId === draft.id) - 1];
  return (
    <section className="chosen-plan" aria-label={t('The chosen plan')}>
      <div>
        <header>
          <h2 dir="auto">{shownName(draft.shelf, plan)}</h2>
          {draft.origin !== 'ready' && <span className="hint">{place}</span>}
        </header>
        <ol {...scrollable}>
          {plan.blocks.map((block, index) => {
            const checked = !areHidden && checks[index];
            return (
              <li key={block.id}>
                <span className="digits hint">{starts[index]}</span>
                <bdi>{titleOf(block, guests)}</bdi>
                <span className="digits hint">{isTimed(block) && lengthText(lengths[index] ?? 0)}</span>
                {checked && <CautionNote block={block} checked={checked} draft={draft} />}
              </li>
            );
          })}
        </ol>
        <strong className={`plan-total ${isTooLong ? 'problem' : ''}`} role="status">
          {total}
        </strong>
      </div>
      <div>
        {children}
        <TextField
          type="time"
          label={t('Finish by')}
          value={plan.finishTime ?? ''}
          onChange={(time) => draft.setTime('finishTime', time || null)}
        />
        {checks.some(Boolean) && (
          <>
            {areHidden && <p className="problem">{t('This plan has blocks to look over.')}</p>}
            <PrivateNote>
              <p className="hint">{t(TALK_IT_OVER)}</p>
            </PrivateNote>
          </>
        )}
        {lastWeek && <CarryOver lastPlanId={lastWeek.planId} draft={draft} guests={guests} />}
      </div>
    </section>
  );
}
