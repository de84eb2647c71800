import { type FocusEvent, type ReactNode, useState } from 'react';
import { DAY_SECONDS } from '../../../../shared/importing/clues/clock';
import { readLength } from '../../../../shared/importing/clues/length';
import { lengthText } from '../../../../shared/util/time';
import { t } from '../../../../shared/words/words';
import { notify } from '../feedback';
import { TextField } from './fields';

interface Props {
  label: string;
  hidesLabel?: boolean;
  mayBeNone?: boolean;
  /** Stands in the empty field when there is no length. */
  placeholder?: string;
  /** In seconds, as is the value. */
  most?: number;
  value: number;
  onChange(seconds: number): void;
}

/** Typing replaces the old length, since text added to its end would not be a length. */
const selectAll = ({ target }: FocusEvent): void => (target as HTMLInputElement).select();

/** Takes any spelling of a length, and shows how it was read once the field is left. */
export function LengthField({ value, onChange, mayBeNone, most = Infinity, ...frame }: Props): ReactNode {
  // `before` is put back when the text goes wrong, or 25h would leave the 25 minutes that it passed through.
  const [typing, setTyping] = useState<{ text: string; before: number } | null>(null);
  function secondsIn(text: string): number | undefined {
    const seconds = text.trim() === '' ? 0 : readLength(text)?.seconds;
    return seconds === undefined || seconds > most || (seconds === 0 && !mayBeNone) ? undefined : seconds;
  }
  const wrong = typing && secondsIn(typing.text) === undefined ? typing.text.trim() : null;
  const limit =
    most < DAY_SECONDS ? t('It can be up to {length}.', { length: lengthText(most) }) : t('It can be up to 24 hours.');

  function type(text: string): void {
    const before = typing?.before ?? value;
    const seconds = secondsIn(text) ?? before;
    setTyping({ text, before });
    if (seconds !== value) onChange(seconds);
  }

  function leave(): void {
    if (wrong)
      notify(
        t('“{typed}” was not taken, so {field} is still {length}. {limit}', {
          typed: wrong,
          field: frame.label,
          length: lengthText(value),
          limit,
        }),
      );
    setTyping(null);
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears the input inside it gain and lose the focus
    <div className="length-field" data-wrong={wrong !== null || undefined} onFocus={selectAll} onBlur={leave}>
      <TextField
        {...frame}
        hint={wrong === null ? undefined : t('Try 5, 90s or 1:30. {limit}', { limit })}
        value={typing?.text ?? (value === 0 && frame.placeholder ? '' : lengthText(value))}
        onChange={type}
      />
    </div>
  );
}
