import type { ReactNode } from 'react';
import {
  ENCODINGS,
  type Encoding,
  type ListKind,
  type Reading,
  ROLES,
  type Role,
  type Wishes,
} from '../../../shared/importing/reading';
import type { Sheet } from '../../../shared/importing/sheet';
import { type Option, optionsOf, SelectField } from '../kit/fields/fields';

const LABELS: Record<Role, string> = {
  title: 'Title',
  surname: 'Surname',
  category: 'Focus',
  length: 'Length',
  minimum: 'Minimum',
  start: 'Start',
  end: 'End',
  words: 'Words for the room',
  notes: 'Private reminders',
};
const labelOf = (role: Role, kind: ListKind): string =>
  kind === 'people' && role === 'title' ? 'Name, or first name' : LABELS[role];

const NONE: Option<string> = { value: '', label: 'None' };
const HEADER_CHOICES = 50;
const numberIn = (value: string): number | null => (value === '' ? null : Number(value));

interface Props {
  reading: Reading;
  sheets: Sheet[];
  onWish(wishes: Wishes): void;
  onEncoding(encoding: Encoding): void;
}

export function ImportChoices({ reading: { choices, headers, kind }, sheets, onWish, onEncoding }: Props): ReactNode {
  const columns = headers.map((label, column) => ({ value: String(column), label }));
  // This list is in plain sight, so it quotes no private reminder.
  const isQuotable = (cell: unknown, column: number): boolean => Boolean(cell) && column !== choices.columns.notes;
  const topRows = (sheets[choices.sheet]?.rows ?? []).slice(0, HEADER_CHOICES).map(({ number, cells }) => ({
    value: String(number),
    label: `Row ${number}: ${cells.filter(isQuotable).join(', ').slice(0, 40)}`,
  }));
  const encoding = sheets[choices.sheet]?.encoding;
  return (
    <div className="import-choices">
      {encoding && (
        <SelectField label="Letters" value={encoding} options={optionsOf(ENCODINGS)} onChange={onEncoding} />
      )}
      {sheets.length > 1 && (
        <SelectField
          label="Sheet"
          value={String(choices.sheet)}
          options={sheets.map(({ name }, sheet) => ({ value: String(sheet), label: name }))}
          onChange={(sheet) => onWish({ sheet: Number(sheet) })}
        />
      )}
      <SelectField
        label="Header"
        value={String(choices.headerRow ?? '')}
        options={[NONE, ...topRows]}
        onChange={(row) => onWish({ headerRow: numberIn(row) })}
      />
      {ROLES[kind].map((role) => (
        <SelectField
          key={role}
          label={labelOf(role, kind)}
          value={String(choices.columns[role] ?? '')}
          options={role === 'title' ? columns : [NONE, ...columns]}
          onChange={(column) => onWish({ columns: { [role]: numberIn(column) } })}
        />
      ))}
      {choices.columns.length !== null && (
        <>
          <SelectField
            label="A bare 5 means"
            value={choices.unit}
            options={optionsOf({ seconds: '5 seconds', minutes: '5 minutes', hours: '5 hours' })}
            onChange={(unit) => onWish({ unit })}
          />
          <SelectField
            label="1:30 means"
            value={choices.colon}
            options={optionsOf({ 'm:ss': '1 min 30 s', 'h:mm': '1 h 30 min' })}
            onChange={(colon) => onWish({ colon })}
          />
        </>
      )}
    </div>
  );
}
