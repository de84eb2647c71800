import type { ReactNode } from 'react';
import { BOUNDS } from '../../../../shared/activities/workshop/plan/bounds';
import { LEVELS } from '../../../../shared/activities/workshop/plan/drill-search';
import { shownFocus, storedFocus } from '../../../../shared/activities/workshop/plan/focuses';
import type { Drill, Level } from '../../../../shared/activities/workshop/plan/plan';
import { fewestForDrill } from '../../../../shared/activities/workshop/teaching/suiting';
import { MOST_PEOPLE } from '../../../../shared/util/limits';
import { allWorded } from '../../../../shared/words/tables';
import { t } from '../../../../shared/words/words';
import { Choice, fieldsOf, NumberField, optionsOf, TextField } from '../../../operator/kit/fields/fields';
import { LeaningFields } from '../../../operator/library/leaning-fields';
import type { Material } from '../../../operator/library/use-material';

const ageOptions = () => optionsOf({ adults: t('Adults'), all: t('Adults and children'), children: t('Children') });

/** What a drill is found by, beside its own words. */
export function FilingFields({ drills }: { drills: Material<Drill> }): ReactNode {
  const drill = drills.data;
  const onChange = (changes: Partial<Drill>): unknown => drills.edit(t('Change the drill'), changes);
  const field = fieldsOf(drill, onChange);
  return (
    <>
      <TextField
        label={t('Focus|what a drill works on')}
        maxLength={BOUNDS.title}
        value={shownFocus(drill.focus)}
        onChange={(typed) => onChange({ focus: storedFocus(typed) })}
      />
      <Choice<Level | ''>
        label={t('Level')}
        options={optionsOf(allWorded(LEVELS))}
        value={drill.level ?? ''}
        onChange={(level) => level && onChange({ level })}
      />
      <Choice label={t('It is for')} options={ageOptions()} {...field('ages', 'adults')} />
      <div className="halves">
        <NumberField label={t('Fewest people')} min={1} max={MOST_PEOPLE} {...field('fewest', fewestForDrill(drill))} />
        <NumberField label={t('Most people')} min={1} max={MOST_PEOPLE} {...field('most', MOST_PEOPLE)} />
      </div>
      <TextField label={t('What to bring')} maxLength={BOUNDS.title} {...field('bring', '')} />
      <LeaningFields value={drill} onChange={onChange} />
    </>
  );
}
