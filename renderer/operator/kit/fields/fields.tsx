import { type ChangeEvent, type KeyboardEvent, type ReactNode, useId, useState } from 'react';
import { t } from '../../../../shared/words/words';
import './fields.css';

interface FieldProps<Value> {
  label: string;
  /** Keeps the label for screen readers only, as in a table row. */
  hidesLabel?: boolean | undefined;
  hint?: string | undefined;
  value: Value;
  onChange(value: Value): void;
}

type Frame = Omit<FieldProps<unknown>, 'value' | 'onChange'>;

function Field({ label, hidesLabel, hint, children }: Frame & { children(id: string): ReactNode }): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id} className={hidesLabel ? 'unseen' : undefined}>
        {label}
      </label>
      {children(id)}
      {hint && <p className="hint">{hint}</p>}
    </div>
  );
}

interface TextProps extends FieldProps<string> {
  maxLength?: number;
  placeholder?: string;
  /** More than one makes it a text area. */
  rows?: number;
  type?: 'text' | 'time' | 'date' | 'search';
  onEnter?(input: HTMLInputElement): unknown;
}

export function TextField({ label, hidesLabel, hint, rows, onChange, onEnter, ...own }: TextProps): ReactNode {
  const shared = {
    ...own,
    dir: 'auto',
    className: 'input',
    onChange: ({ target }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) => onChange(target.value),
  };
  const onKeyDown = ({ key, nativeEvent, currentTarget }: KeyboardEvent<HTMLInputElement>): unknown =>
    key === 'Enter' && !nativeEvent.isComposing && onEnter?.(currentTarget);
  return (
    <Field label={label} hidesLabel={hidesLabel} hint={hint}>
      {(id) =>
        rows ? (
          <textarea id={id} rows={rows} {...shared} />
        ) : (
          <input id={id} type="text" autoComplete="off" {...shared} onKeyDown={onKeyDown} />
        )
      }
    </Field>
  );
}

/** Passes on only whole numbers in range, and says so about anything else. */
export function NumberField({
  value,
  onChange,
  min,
  max,
  hint,
  ...frame
}: FieldProps<number> & { min: number; max: number }): ReactNode {
  const [typed, setTyped] = useState<string | null>(null);
  const isValid = (text: string): boolean => /^\d+$/.test(text) && Number(text) >= min && Number(text) <= max;
  const isWrong = typed !== null && !isValid(typed);
  return (
    <Field {...frame} hint={isWrong ? t('Type a whole number from {min} to {max}.', { min, max }) : hint}>
      {(id) => (
        <input
          id={id}
          className="input"
          type="number"
          min={min}
          max={max}
          value={typed ?? value}
          aria-invalid={isWrong}
          onBlur={() => setTyped(null)}
          onChange={({ target }) => {
            setTyped(target.value);
            if (isValid(target.value)) onChange(Number(target.value));
          }}
        />
      )}
    </Field>
  );
}

export interface Option<Value extends string> {
  value: Value;
  label: string;
}

/** Options from `{ value: label }`. */
export function optionsOf<Value extends string>(labels: Record<Value, string>): Option<Value>[] {
  return (Object.keys(labels) as Value[]).map((value) => ({ value, label: labels[value] }));
}

export const optionsByName = (items: readonly { id: string; name: string }[]): Option<string>[] =>
  items.map(({ id, name }) => ({ value: id, label: name }));

type WithOptions<Value extends string, Held = Value> = FieldProps<Held> & { options: readonly Option<Value>[] };

export function SelectField<Value extends string>({
  value,
  onChange,
  options,
  ...frame
}: WithOptions<Value>): ReactNode {
  return (
    <Field {...frame}>
      {(id) => (
        <select id={id} className="input" value={value} onChange={({ target }) => onChange(target.value as Value)}>
          {options.map((option) => (
            <option key={option.value} value={option.value}>
              {option.label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

export function Toggle({ label, hidesLabel, hint, value, onChange }: FieldProps<boolean>): ReactNode {
  return (
    <div className="field">
      <label className="toggle">
        <input type="checkbox" checked={value} onChange={({ target }) => onChange(target.checked)} />
        <span className={hidesLabel ? 'unseen' : undefined}>{label}</span>
      </label>
      {hint && <p className="hint">{hint}</p>}
    </div>
  );
}

function Chips<Value extends string>(
  props: WithOptions<Value, readonly Value[]> & { type: 'radio' | 'checkbox' },
): ReactNode {
  const { label, hidesLabel, hint, type, value, onChange, options } = props;
  const name = useId();
  const without = (one: Value): Value[] => (type === 'radio' ? [] : value.filter((other) => other !== one));
  return (
    <fieldset className="field">
      <legend className={hidesLabel ? 'unseen' : undefined}>{label}</legend>
      <div className="row">
        {options.map((option) => (
          <label key={option.value} className="chip">
            <input
              type={type}
              name={name}
              checked={value.includes(option.value)}
              onChange={({ target }) => onChange([...without(option.value), ...(target.checked ? [option.value] : [])])}
            />
            <bdi>{option.label}</bdi>
          </label>
        ))}
      </div>
      {hint && <p className="hint">{hint}</p>}
    </fieldset>
  );
}

/** One of a few, all in sight. */
export function Choice<Value extends string>({ value, onChange, ...rest }: WithOptions<Value>): ReactNode {
  return <Chips {...rest} type="radio" value={[value]} onChange={([one]) => one !== undefined && onChange(one)} />;
}

export function Choices<Value extends string>(props: WithOptions<Value, readonly Value[]>): ReactNode {
  return <Chips {...props} type="checkbox" />;
}

type Bound<Value> = Pick<FieldProps<Value>, 'value' | 'onChange'>;
interface Binder<Whole> {
  <Key extends keyof Whole>(key: Key): Bound<Whole[Key]>;
  <Key extends keyof Whole>(key: Key, ifAbsent: Whole[Key] & {}): Bound<Whole[Key] & {}>;
}

/** Makes the `value` and `onChange` of a field for each property of `whole`. */
export function fieldsOf<Whole>(whole: Whole, change: (changes: NoInfer<Partial<Whole>>) => unknown): Binder<Whole> {
  return ((key: keyof Whole, ifAbsent: unknown) => ({
    value: whole[key] === undefined ? ifAbsent : whole[key],
    onChange: (value: unknown) => change({ [key]: value } as Partial<Whole>),
  })) as Binder<Whole>;
}
