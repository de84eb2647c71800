import type { ReactNode } from 'react';
import { BOUNDS } from '../../../../shared/activities/workshop/plan/bounds';
import { LEVELS, NEEDS } from '../../../../shared/activities/workshop/plan/drill-search';
import type { Drill, Level, Need } from '../../../../shared/activities/workshop/plan/plan';
import { Choice, Choices, optionsOf, TextField } from '../../../operator/kit/fields/fields';
import type { Material } from '../../../operator/library/use-material';

type Ticked = Need | 'none';

/** What a drill is found by, beside its own words. */
export function FilingFields({ drills }: { drills: Material<Drill> }): ReactNode {
  const drill = drills.data;
  const onChange = (changes: Partial<Drill>): unknown => drills.edit('Change the drill', changes);
  const { needs } = drill;

  function tick(ticked: readonly Ticked[]): void {
    if (ticked.length === 0) onChange({ needs: undefined });
    else onChange({ needs: ticked.at(-1) === 'none' ? [] : ticked.filter((one) => one !== 'none') });
  }

  return (
    <>
      <TextField label="Focus" maxLength={BOUNDS.title} value={drill.focus} onChange={(focus) => onChange({ focus })} />
      <Choice<Level | ''>
        label="Level"
        options={optionsOf(LEVELS)}
        value={drill.level ?? ''}
        onChange={(level) => level && onChange({ level })}
      />
      <Choices<Ticked>
        label="It needs"
        options={optionsOf({ ...NEEDS, none: 'None of these' })}
        value={needs?.length === 0 ? ['none'] : (needs ?? [])}
        onChange={tick}
      />
    </>
  );
}
