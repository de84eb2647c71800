import type { ReactNode } from 'react';
import {
  ENCODINGS,
  type Encoding,
  encodingTitle,
  type ListKind,
  type Reading,
  ROLES,
  type Role,
  type Way,
  type Wishes,
  wayLabel,
  wishFor,
} from '../../../shared/importing/reading';
import type { Sheet } from '../../../shared/importing/sources/blocks';
import { unique } from '../../../shared/util/lists';
import { type Message, msg, t } from '../../../shared/words/words';
import { optionsOf, SelectField } from '../kit/fields/fields';

const LABELS: Record<Role, Message> = {
  title: msg('Title'),
  surname: msg('Surname'),
  category: msg('Focus'),
  length: msg('Length'),
  minimum: msg('Minimum'),
  start: msg('Start|the time at which a row starts'),
  end: msg('End|the time at which a row ends'),
  words: msg('Words for the room'),
  notes: msg('Private reminders'),
  week: msg('Week'),
};
const labelOf = (role: Role, kind: ListKind): string =>
  kind === 'people' && role === 'title' ? t('Name, or first name') : t(LABELS[role]);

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
  const none = { value: '', label: t('None|no header or column') };
  const columns = headers.map((label, column) => ({ value: String(column), label }));
  // This list is in plain sight, so it quotes no private reminder.
  const topRows = document
    .filter(({ use, kind: written }) => use === 'row' || use === 'header' || written === 'row')
    .slice(0, HEADER_CHOICES)
    .map(({ row, openText }) => ({
      value: String(row),
      label: t('Row {row}: {text}', { row, text: openText.slice(0, 40) }),
    }));
  const encoding = sheets[choices.sheet]?.letters?.encoding;
  return (
    <details className="import-choices">
      <summary>{t('Change the columns or the letters')}</summary>
      <div>
        {encoding && (
          <SelectField
            label={t('Letters|of the alphabet: a text file’s encoding')}
            value={encoding}
            options={unique([...ENCODINGS, encoding]).map((value) => ({ value, label: encodingTitle(value) }))}
            onChange={onEncoding}
          />
        )}
        {ways.length > 1 && (
          <SelectField
            label={t('Rows')}
            value={String(ways.findIndex(({ isTaken }) => isTaken))}
            options={ways.map((way, place) => ({ value: String(place), label: wayLabel(way) }))}
            onChange={(place) => onWish(wishFor(ways[Number(place)] as Way))}
          />
        )}
        <SelectField
          label={t('Header')}
          value={String(choices.headerRow ?? '')}
          options={[none, ...topRows]}
          onChange={(row) => onWish({ headerRow: numberIn(row) })}
        />
        {ROLES[kind].map((role) => (
          <SelectField
            key={role}
            label={labelOf(role, kind)}
            value={String(choices.columns[role] ?? '')}
            options={role === 'title' && kind !== 'deck' ? columns : [none, ...columns]}
            onChange={(column) => onWish({ columns: { [role]: numberIn(column) } })}
          />
        ))}
        {choices.columns.length !== null && (
          <>
            <SelectField
              label={t('A bare 5 means')}
              value={choices.unit}
              options={optionsOf({ seconds: t('5 seconds'), minutes: t('5 minutes'), hours: t('5 hours') })}
              onChange={(unit) => onWish({ unit })}
            />
            <SelectField
              label={t('1:30 means')}
              value={choices.colon}
              options={optionsOf({ 'm:ss': t('1 min 30 s'), 'h:mm': t('1 h 30 min') })}
              onChange={(colon) => onWish({ colon })}
            />
          </>
        )}
      </div>
    </details>
  );
}
