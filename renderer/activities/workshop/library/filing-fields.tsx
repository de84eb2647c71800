import type { ReactNode } from 'react';
import { BOUNDS } from '../../../../shared/activities/workshop/plan/bounds';
import { LEVELS } from '../../../../shared/activities/workshop/plan/drill-search';
import type { Drill, Level } from '../../../../shared/activities/workshop/plan/plan';
import { fewestFor } from '../../../../shared/activities/workshop/teaching/suiting';
import { MOST_PEOPLE } from '../../../../shared/util/limits';
import { Choice, fieldsOf, NumberField, optionsOf, TextField } from '../../../operator/kit/fields/fields';
import { LeaningFields } from '../../../operator/library/leaning-fields';
import type { Material } from '../../../operator/library/use-material';

const AGES = optionsOf({ adults: 'Adults', all: 'Adults and children', children: 'Children' });

/** What a drill is found by, beside its own words. */
export function FilingFields({ drills }: { drills: Material<Drill> }): ReactNode {
  const drill = drills.data;
  const onChange = (changes: Partial<Drill>): unknown => drills.edit('Change the drill', changes);
  const field = fieldsOf(drill, onChange);
  return (
    <>
      <TextField label="Focus" maxLength={BOUNDS.title} {...field('focus')} />
      <Choice<Level | ''>
        label="Level"
        options={optionsOf(LEVELS)}
        value={drill.level ?? ''}
        onChange={(level) => level && onChange({ level })}
      />
      <Choice label="It is for" options={AGES} {...field('ages', 'adults')} />
      <div className="halves">
        <NumberField label="Fewest people" min={1} max={MOST_PEOPLE} {...field('fewest', fewestFor(drill))} />
        <NumberField label="Most people" min={1} max={MOST_PEOPLE} {...field('most', MOST_PEOPLE)} />
      </div>
      <TextField label="What to bring" maxLength={BOUNDS.title} {...field('bring', '')} />
      <LeaningFields value={drill} onChange={onChange} />
    </>
  );
}
