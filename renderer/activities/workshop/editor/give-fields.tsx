import type { ReactNode } from 'react';
import { usualMinimum } from '../../../../shared/activities/workshop/plan/blocks';
import type { TimedBlock } from '../../../../shared/activities/workshop/plan/plan';
import { flexOf, giveOf } from '../../../../shared/activities/workshop/timing/lengths';
import type { OperatorView } from '../../../../shared/protocol/views';
import { useView } from '../../../link/link';
import { optionsOf, SelectField, Toggle } from '../../../operator/kit/fields/fields';
import { LengthField } from '../../../operator/kit/fields/length-field';

const GIVES = optionsOf({ keep: 'Keep it whole', shrink: 'Shrink it', optional: 'Drop it' });

export function GiveFields({
  block,
  change,
}: {
  block: TimedBlock;
  change(changes: Partial<TimedBlock>): void;
}): ReactNode {
  const isTurns = block.kind === 'turns';
  const give = giveOf(block);
  const hasAudience = useView<OperatorView>()?.room.hasAudience;
  return (
    <>
      <div className="give-fields">
        <SelectField
          label="If time is short"
          value={give}
          options={GIVES.filter(({ value }) => !isTurns || value !== 'optional')}
          onChange={(chosen) =>
            change({ give: chosen, minimumSeconds: block.minimumSeconds || usualMinimum(flexOf(block)) })
          }
        />
        {give === 'shrink' && (
          <LengthField
            label={isTurns ? 'Feedback no shorter than' : 'No shorter than'}
            mayBeNone
            value={block.minimumSeconds}
            onChange={(minimumSeconds) => change({ minimumSeconds })}
          />
        )}
      </div>
      {hasAudience && (
        <Toggle
          label="The house sees its clock"
          value={block.showsClock ?? false}
          onChange={(showsClock) => change({ showsClock })}
        />
      )}
      {block.kind !== 'game' && (
        <Toggle
          label="Run on to the next block without GO"
          value={block.runsOn}
          onChange={(runsOn) => change({ runsOn })}
        />
      )}
    </>
  );
}
