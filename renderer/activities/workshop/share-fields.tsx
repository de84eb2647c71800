import type { ReactNode } from 'react';
import type { Share } from '../../../shared/people/class-wishes';
import { t } from '../../../shared/words/words';
import { Choices, type Option, SelectField } from '../../operator/kit/fields/fields';

interface Props {
  people: Option<string>[];
  share: Share;
  onChange(share: Share): void;
}

/** Who a block is for. */
export function ShareFields({ people, share, onChange }: Props): ReactNode {
  const { only, count } = share;
  const pool = only.length || people.length;
  const counts = Array.from({ length: Math.max(pool - 1, count ?? 0) }, (_, index) => index + 1);
  return (
    <>
      <Choices
        label={t('Only for')}
        hint={t('With nobody ticked, or none of them here, it is for everyone.')}
        options={people}
        value={only}
        onChange={(ticked) => onChange({ only: [...ticked], count })}
      />
      <SelectField
        label={t('How many of them play')}
        value={String(count ?? '')}
        options={[
          { value: '', label: t('All of them') },
          ...counts.map((one) => ({
            value: String(one),
            label: t('{count} of the {total}: those with fewest turns', { count: one, total: pool }),
          })),
        ]}
        onChange={(chosen) => onChange({ only, count: Number(chosen) || null })}
      />
    </>
  );
}
