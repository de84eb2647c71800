import { ChevronDown, ChevronRight } from 'lucide-react';
import { type ComponentProps, type ReactNode, useLayoutEffect, useRef } from 'react';
import { type Beat, MOST_SECONDS } from '../../../../shared/activities/structures/structure';
import { t } from '../../../../shared/words/words';
import { TextField, Toggle } from '../../../operator/kit/fields/fields';
import { LengthField } from '../../../operator/kit/fields/length-field';

export interface BeatProps {
  beat: Beat;
  /** Changes in a row to one `field` are undone together. */
  onChange(changes: Partial<Beat>, field?: string): void;
}

type WordsProps = ComponentProps<typeof TextField> & { takesFocus?: boolean };

/** Names its limit on reaching it, since the browser cuts a paste short in silence. */
export function WordsField({ takesFocus, ...field }: WordsProps): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const input = takesFocus ? frame.current?.querySelector<HTMLInputElement>('.input') : null;
    // Waits for the field's dialog to open, but not for the next key.
    queueMicrotask(() => {
      input?.focus();
      input?.select();
    });
  }, [takesFocus]);
  const isFull = field.value.length === field.maxLength;
  return (
    <div ref={frame}>
      <TextField
        {...field}
        hint={isFull ? t('There is room for {most} letters, and no more.', { most: field.value.length }) : field.hint}
      />
    </div>
  );
}

interface OptionalLengthProps {
  label: string;
  lengthLabel: string;
  whenTicked: number;
  value: number | null;
  onChange(seconds: number | null): void;
}

export function OptionalLength({ label, lengthLabel, whenTicked, value, onChange }: OptionalLengthProps): ReactNode {
  return (
    <div className="optional-length">
      <Toggle label={label} value={value !== null} onChange={(isOn) => onChange(isOn ? whenTicked : null)} />
      {value !== null && <LengthField label={lengthLabel} hidesLabel most={MOST_SECONDS} {...{ value, onChange }} />}
    </div>
  );
}

interface FoldProps {
  title: string;
  sentence: string;
  isOpen: boolean;
  onToggle(): void;
  /** In sight even while it is folded. */
  action?: ReactNode;
  children: ReactNode;
}

export function Fold({ title, sentence, isOpen, onToggle, action, children }: FoldProps): ReactNode {
  const Chevron = isOpen ? ChevronDown : ChevronRight;
  return (
    <div className="fold">
      <div className="strip fold-head">
        <button type="button" className="fold-toggle" aria-expanded={isOpen} onClick={onToggle}>
          <Chevron size={16} />
          <span className="eyebrow">{title}</span> <bdi className="one-line">{sentence}</bdi>
        </button>
        {action}
      </div>
      {isOpen && <div className="stack fold-body">{children}</div>}
    </div>
  );
}
