import type { ColonReading, LengthUnit } from './length';

export const LIST_KINDS = ['plan', 'drills', 'people'] as const;
export type ListKind = (typeof LIST_KINDS)[number];

/** For people, `title` is the whole name or the first name. */
export type Role = 'title' | 'surname' | 'length' | 'minimum' | 'start' | 'end' | 'words' | 'notes' | 'category';
/** The column, from 0, that plays each role. */
export type Columns = Record<Role, number | null>;

/** All that decides how a list is read. */
export interface Choices {
  kind: ListKind;
  /** From 0. */
  sheet: number;
  /** A row's number, or null for no header. */
  headerRow: number | null;
  columns: Columns;
  unit: LengthUnit;
  colon: ColonReading;
}

/** The choices that the user has made. The reader makes the rest. */
export type Wishes = Partial<Omit<Choices, 'columns'>> & { columns?: Partial<Columns> };

export interface Item {
  row: number;
  title: string;
  /** Absent when the row is untimed. Never zero. */
  seconds?: number;
  /** In seconds, and less than `seconds`. */
  minimum?: number;
  /** Words for the room. */
  words: string;
  /** Private to the leader. */
  notes: string;
  category: string;
  /** Every cell of the row, keyed by its entry in `Reading.headers`. */
  cells: Record<string, string>;
}

export interface Warning {
  row: number;
  /** A whole sentence, which names the row. */
  text: string;
}

export interface Reading {
  kind: ListKind;
  choices: Choices;
  /** A distinct name for each column: its header as written, or else `Column B`. */
  headers: string[];
  items: Item[];
  warnings: Warning[];
  /** The titles above the header, and the headings in a list of drills or people. */
  passedOver: { row: number; text: string }[];
  totalSeconds: number;
  /** Says how lengths such as `1:30` were read. Null when there are none. */
  colonNote: string | null;
  /** Why this reading cannot be imported, in which case it has no items. Other choices may mend it. */
  refusal: string | null;
}

export function warningAt(row: number, title: string, cause: string): Warning {
  return { row, text: `Row ${row}${title && ` (${excerpt(title)})`} ${cause}` };
}

/** Enough of a cell to recognise it in a message. */
export function excerpt(text: string): string {
  const start = text.slice(0, 40).replace(/\s+/g, ' ');
  return text.length > 40 ? `${start}…` : start;
}
