import { type ReactNode, useState } from 'react';
import { t } from '../../../../shared/words/words';
import { TextField } from '../../../operator/kit/fields/fields';

/** Passes on only a whole date, since a year is typed one digit at a time. */
export function FirstDayField({ value, onChange }: { value: string; onChange(day: string): void }): ReactNode {
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <TextField
      type="date"
      label={t('First date')}
      value={typed ?? value}
      hint={typed === null ? undefined : t('Until this is a whole date, it stays {day}.', { day: value })}
      onChange={(day) => {
        const isWhole = /^2\d{3}-\d\d-\d\d$/.test(day);
        setTyped(isWhole ? null : day);
        if (isWhole) onChange(day);
      }}
    />
  );
}
