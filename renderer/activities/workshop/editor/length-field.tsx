import { type ReactNode, useState } from 'react';
import { spoken } from '../../../../shared/activities/workshop/wording';
import { readLength } from '../../../../shared/importing/length';
import { TextField } from '../../../operator/kit/fields';

interface Props {
  label: string;
  hidesLabel?: boolean;
  mayBeNone?: boolean;
  value: number;
  onChange(seconds: number): void;
}

/** Takes any spelling of a length, and shows how it was read once the field is left. */
export function LengthField({ value, onChange, mayBeNone, ...frame }: Props): ReactNode {
  const [typed, setTyped] = useState<string | null>(null);
  function secondsIn(text: string): number | undefined {
    const seconds = text.trim() === '' ? 0 : readLength(text)?.seconds;
    return seconds === 0 && !mayBeNone ? undefined : seconds;
  }
  const isWrong = typed !== null && secondsIn(typed) === undefined;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears the input inside it lose the focus
    <div className="length-field" data-wrong={isWrong || undefined} onBlur={() => setTyped(null)}>
      <TextField
        {...frame}
        hint={isWrong ? 'Try 5, 90s or 1:30.' : undefined}
        value={typed ?? spoken(value)}
        onChange={(text) => {
          setTyped(text);
          const seconds = secondsIn(text);
          if (seconds !== undefined) onChange(seconds);
        }}
      />
    </div>
  );
}
