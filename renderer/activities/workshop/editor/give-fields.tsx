import type { ReactNode } from 'react';
import { usualMinimum } from '../../../../shared/activities/workshop/plan/blocks';
import type { TimedBlock } from '../../../../shared/activities/workshop/plan/plan';
import { flexOf, giveOf } from '../../../../shared/activities/workshop/timing/lengths';
import { t } from '../../../../shared/words/words';
import { fieldsOf, optionsOf, SelectField, Toggle } from '../../../operator/kit/fields/fields';
import { LengthField } from '../../../operator/kit/fields/length-field';
import { useStageView } from '../../../operator/kit/stage-view';
import type { BlockProps } from './round-fields';

const giveOptions = () => optionsOf({ keep: t('Keep it whole'), shrink: t('Shrink it'), optional: t('Drop it') });

export function GiveFields({ block, change }: BlockProps<TimedBlock>): ReactNode {
  const isTurns = block.kind === 'turns';
  const give = giveOf(block);
  const field = fieldsOf(block, change);
  const hasAudience = useStageView().room.hasAudience;
  return (
    <>
      <div className="halves">
        <SelectField
          label={t('If time is short')}
          value={give}
          options={giveOptions().filter(({ value }) => !isTurns || value !== 'optional')}
          onChange={(chosen) =>
            change({ give: chosen, minimumSeconds: block.minimumSeconds || usualMinimum(flexOf(block)) })
          }
        />
        {give === 'shrink' && (
          <LengthField
            label={isTurns ? t('Feedback no shorter than') : t('No shorter than')}
            mayBeNone
            {...field('minimumSeconds')}
          />
        )}
      </div>
      {hasAudience && <Toggle label={t('The house sees its clock')} {...field('showsClock', false)} />}
      {block.kind !== 'game' && <Toggle label={t('Run on to the next block without GO')} {...field('runsOn')} />}
    </>
  );
}
