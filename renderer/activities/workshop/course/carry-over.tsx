import type { ReactNode } from 'react';
import { leftOver, runsOf, withCarried } from '../../../../shared/activities/workshop/course/left-over';
import { titleOf, unfixed } from '../../../../shared/activities/workshop/plan/blocks';
import { BOUNDS } from '../../../../shared/activities/workshop/plan/bounds';
import { planShelf } from '../../../../shared/activities/workshop/plan/shelves';
import type { Guest } from '../../../../shared/engine/activity';
import { findOn } from '../../../../shared/library/shelf';
import { t } from '../../../../shared/words/words';
import { newId } from '../../../link/link';
import { useAnswer } from '../../../operator/archive/queries';
import { Action } from '../../../operator/kit/action';
import { useLibrary } from '../../../operator/kit/library';
import type { OpenPlan } from '../editor/use-plan';
import { useCourse } from './use-course';
import './course.css';

interface Props {
  lastPlanId: string;
  draft: OpenPlan;
  guests: Guest[];
}

/** Offers what last week dropped or never reached. */
export function CarryOver({ lastPlanId, draft, guests }: Props): ReactNode {
  const taught = useAnswer({ type: 'readTaught', troupe: useCourse().troupe }) ?? [];
  const last = findOn(useLibrary(), planShelf, lastPlanId)?.data;
  const blocks = last ? leftOver(runsOf(taught, lastPlanId, last), last, draft.data, guests) : [];
  if (blocks.length === 0) return null;
  return (
    <>
      <h2 className="eyebrow">{t('Left over from last week')}</h2>
      <div className="row left-over">
        {blocks.map((block) => {
          const label = t('Add {title}', { title: titleOf(block, guests) });
          return (
            <Action
              key={block.id}
              label={label}
              isDisabled={draft.data.blocks.length >= BOUNDS.blocks}
              onPress={() => draft.edit(label, { blocks: withCarried(draft.data, { ...unfixed(block), id: newId() }) })}
            />
          );
        })}
      </div>
    </>
  );
}
