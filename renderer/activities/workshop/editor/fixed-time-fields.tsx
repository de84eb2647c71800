import type { ReactNode } from 'react';
import type { Block } from '../../../../shared/activities/workshop/plan/plan';
import { isTimed } from '../../../../shared/activities/workshop/timing/lengths';
import { t } from '../../../../shared/words/words';
import { optionsOf, TextField } from '../../../operator/kit/fields/fields';

const fieldOptions = () => optionsOf({ startsAt: t('Starts at, if fixed'), endsAt: t('Ends at, if fixed') });

interface Props {
  block: Block & { endsAt?: string | undefined };
  onChange(block: Block, field: string): void;
}

export function FixedTimeFields({ block, onChange }: Props): ReactNode {
  function change(field: 'startsAt' | 'endsAt', time: string): void {
    const { [field]: _, ...rest } = block;
    onChange({ ...rest, ...(time && { [field]: time }) } as Block, field);
  }
  return (
    <div className="halves">
      {fieldOptions()
        .slice(0, isTimed(block) ? 2 : 1)
        .map(({ value: field, label }) => (
          <TextField
            key={field}
            type="time"
            label={label}
            value={block[field] ?? ''}
            onChange={(time) => change(field, time)}
          />
        ))}
    </div>
  );
}
