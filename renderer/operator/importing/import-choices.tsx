import type { ReactNode } from 'react';
import {
  ENCODINGS,
  type Encoding,
  encodingTitle,
  type ListKind,
  type Reading,
  ROLES,
  type Role,
  type Wishes,
  wayLabel,
} from '../../../shared/importing/reading';
import type { Sheet } from '../../../shared/importing/sources/blocks';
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
  week: 'Week',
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

export function ImportChoices({ reading, sheets, onWish, onEncoding }: Props): ReactNode {
  const { choices, headers, kind, ways, document } = reading;
  const columns = headers.map((label, column) => ({ value: String(column), label }));
  // This list is in plain sight, so it quotes no private reminder.
  const topRows = document
    .filter(({ use, kind: written }) => use === 'row' || use === 'header' || written === 'row')
    .slice(0, HEADER_CHOICES)
    .map(({ row, openText }) => ({ value: String(row), label: `Row ${row}: ${openText.slice(0, 40)}` }));
  const encoding = sheets[choices.sheet]?.letters?.encoding;
  return (
    <details className="import-choices">
      <summary>Change the columns or the letters</summary>
      <div>
        {encoding && (
          <SelectField
            label="Letters"
            value={encoding}
            options={optionsOf({ ...ENCODINGS, [encoding]: encodingTitle(encoding) })}
            onChange={onEncoding}
          />
        )}
        {ways.length > 1 && (
          <SelectField
            label="Rows"
            value={String(choices.way)}
            options={ways.map((way) => ({ value: String(way.id), label: wayLabel(way) }))}
            onChange={(way) => onWish({ way: Number(way) })}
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
            options={role === 'title' && kind !== 'deck' ? columns : [NONE, ...columns]}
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
    </details>
  );
}
