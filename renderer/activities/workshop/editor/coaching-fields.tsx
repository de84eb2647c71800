import type { ReactNode } from 'react';
import { BOUNDS } from '../../../../shared/activities/workshop/plan/bounds';
import type { DrillBlock } from '../../../../shared/activities/workshop/plan/plan';
import { optionsOf, TextField } from '../../../operator/kit/fields/fields';

type Coaching = Pick<DrillBlock, 'variation' | 'question'>;

const FIELDS = optionsOf({ variation: 'Variation', question: 'Ask afterwards' });

export function CoachingFields({ block, change }: { block: Coaching; change(changes: Coaching): void }): ReactNode {
  return FIELDS.map(({ value: field, label }) => (
    <TextField
      key={field}
      label={label}
      rows={2}
      maxLength={BOUNDS.words}
      value={block[field] ?? ''}
      onChange={(text) => change({ [field]: text })}
    />
  ));
}
