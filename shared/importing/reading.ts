import { listOf } from '../util/text';
import { type Message, msg, t } from '../words/words';
import type { ColonReading, LengthUnit } from './clues/length';

export const LIST_KINDS = ['plan', 'drills', 'people', 'deck'] as const;
export type ListKind = (typeof LIST_KINDS)[number];

/** For people, `title` is the whole name or the first name. */
export type Role =
  'title' | 'surname' | 'length' | 'minimum' | 'start' | 'end' | 'words' | 'notes' | 'category' | 'week';
/** The column, from 0, that plays each role. */
export type Columns = Record<Role, number | null>;

/** The roles that each kind of list brings in. */
export const ROLES: Record<ListKind, Role[]> = {
  plan: ['title', 'length', 'minimum', 'start', 'end', 'words', 'notes', 'week'],
  drills: ['title', 'category', 'length', 'words', 'notes', 'week'],
  people: ['title', 'surname'],
  deck: ['title'],
};

const TITLES: Record<string, Message> = {
  'windows-1252': msg('Western (Windows-1252)'),
  macroman: msg('Western (Mac)'),
  cp850: msg('Western (DOS)'),
  'windows-1250': msg('Central European (Windows-1250)'),
  'windows-1257': msg('Baltic (Windows-1257)'),
  'windows-1254': msg('Turkish (Windows-1254)'),
  'windows-1251': msg('Cyrillic (Windows-1251)'),
  'koi8-r': msg('Cyrillic (KOI8-R)'),
  'windows-1253': msg('Greek (Windows-1253)'),
  'windows-1255': msg('Hebrew (Windows-1255)'),
  'windows-1256': msg('Arabic (Windows-1256)'),
  cp932: msg('Japanese (Shift JIS)'),
  gb18030: msg('Chinese (GB 18030)'),
  big5: msg('Chinese (Big5)'),
  cp949: msg('Korean (EUC-KR)'),
};

/** Those that the preview lists. The libraries know more, which go by their own names. */
export const ENCODINGS = ['utf-8', 'utf-16', ...Object.keys(TITLES)];
export type Encoding = string;

export function encodingTitle(encoding: Encoding): string {
  const title = TITLES[encoding];
  return title ? t(title) : encoding.toUpperCase();
}

/** How the bytes of a file of text are read as letters. */
export interface Letters {
  encoding: Encoding;
  isChosen?: boolean;
  /** How its first accented or foreign words read in each likely encoding, likeliest first. */
  spellings: { encoding: Encoding; row: number; sample: string }[];
}

/** How rows are read, once they are found. */
export interface Layout {
  kind: ListKind;
  /** A row's number, or null for no header. */
  headerRow: number | null;
  columns: Columns;
  unit: LengthUnit;
  colon: ColonReading;
}

/** All that decides how a list is read. */
export interface Choices extends Layout {
  /** From 0. */
  sheet: number;
  /** The `id` of a `Way`. */
  way: number;
}

/** How a reading differs from the way that was found, in numbers of lines. */
export interface Amendment {
  with?: number[] | undefined;
  without?: number[] | undefined;
}

/** The choices that the user has made. The reader makes the rest. */
export interface Wishes extends Partial<Omit<Choices, 'columns'>>, Amendment {
  columns?: Partial<Columns>;
  /** A line that is one of the rows. It chooses the likeliest way that has it. */
  line?: number;
  /** What was taken when that line was clicked, to which it may be meant to add. */
  before?: Amendment & { way: number };
}

/** One way to find a list in a document. */
export interface Way extends Amendment {
  id: number;
  of: 'heading' | 'item' | 'line' | 'row' | 'timed';
  /** The heading over all its rows, if there is one. */
  under: string;
  kind: ListKind;
  count: number;
  /** Its first row, and its first few titles. */
  row: number;
  titles: string[];
  /** The titles that its amendment adds, or else those that it takes away. */
  amended: string[];
  /** Whether it is offered as an answer. */
  isClose: boolean;
  isTaken: boolean;
}

/** A line of the document, and what became of it. */
export interface DocumentLine {
  row: number;
  kind: 'heading' | 'item' | 'line' | 'row';
  text: string;
  /** With nothing that is private. It is empty for an aside. */
  openText: string;
  /** How many rows and items hold it. */
  depth: number;
  use: 'row' | 'under' | 'heading' | 'header' | 'passed' | 'dropped';
  /** The same for the rows of one table. */
  table?: number | undefined;
}

/** A way in which the whole reading may be wrong. */
export interface Doubt {
  about: 'letters' | 'way' | 'kind' | 'rows';
  /** A whole sentence, which names a row. */
  text: string;
  /** A row's warning says the same. */
  isWarned?: boolean | undefined;
  /** What would settle it the other way. */
  other?: { encoding: Encoding } | { way: number } | { kind: ListKind };
}

export interface Item {
  row: number;
  title: string;
  /** Absent when the row is untimed. Never zero. */
  seconds?: number;
  /** In seconds, and less than `seconds`. */
  minimum?: number;
  /** The seconds between the end of the row above and this row's start, when there are any. */
  gapBefore?: number;
  isHeading?: boolean;
  /** From a Week column, or the heading of a week above it. */
  week?: number;
  /** What it will be brought in as, when that is more than the row says. */
  remark?: string;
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
  /** For an untimed row, what to say instead if the library gives it a length. */
  ifTimed?: string;
}

export interface Reading {
  kind: ListKind;
  choices: Choices;
  /** A distinct name for each column: its header as written, or else `Column B`. */
  headers: string[];
  items: Item[];
  warnings: Warning[];
  doubts: Doubt[];
  /** The likeliest first. */
  ways: Way[];
  document: DocumentLine[];
  /** What the list calls itself, in a title above it. */
  name: { row: number; text: string } | null;
  /** Titles, prose, and the headings in a list of drills or people. */
  passedOver: { row: number; text: string }[];
  /** The headers of the columns that hold something and are not brought in. */
  leftOut: string[];
  /** Of the rows' own lengths, without the gaps between them. */
  totalSeconds: number;
  /** Says how lengths such as `1:30` were read. Null when there are none. */
  colonNote: string | null;
  /** Names any encoding but UTF-8. */
  encodingNote: string | null;
  /** Why this reading cannot be imported, in which case it has no items. Other choices may mend it. */
  refusal: string | null;
}

/** The sentences that say how the whole list was read. */
export function notesOn({ encodingNote, colonNote, leftOut }: Reading): string[] {
  const columns = t('{count, plural, one {Column} other {Columns}} left out: {headers}.', {
    count: leftOut.length,
    headers: listOf(leftOut.map((header) => t('“{header}”', { header }))),
  });
  return [encodingNote, colonNote, leftOut.length > 0 && columns].flatMap((note) => note || []);
}

const COUNTS: Record<ListKind, Message> = {
  plan: msg('{count, plural, one {# block} other {# blocks}}'),
  drills: msg('{count, plural, one {# drill} other {# drills}}'),
  people: msg('{count, plural, one {# person} other {# people}}'),
  deck: msg('{count, plural, one {# card} other {# cards}}'),
};
const PLACES: Record<Way['of'], Message> = {
  heading: msg('{rows}, from the headings|rows is “3 drills”'),
  item: msg('{rows}, from the list|rows is “3 drills”'),
  line: msg('{rows}, from the lines|rows is “3 drills”'),
  row: msg('{rows}, from the table|rows is “3 drills”'),
  timed: msg('{rows}, from all that is timed|rows is “3 drills”'),
};

export const countIn = (kind: ListKind, count: number): string => t(COUNTS[kind], { count });

/** `3 drills, from the table under “Ratings”`, or `4 drills, with “Mirror”`. */
export function wayLabel({ kind, count, of, under, amended: [first, ...others], with: added }: Way): string {
  const rows = countIn(kind, count);
  if (first !== undefined) {
    const values = { rows, title: excerpt(first), count: others.length };
    return added?.length
      ? t('{rows}, with “{title}”{count, plural, =0 {} other { and # more}}|rows is “3 drills”', values)
      : t('{rows}, without “{title}”{count, plural, =0 {} other { and # more}}|rows is “3 drills”', values);
  }
  const way = t(PLACES[of], { rows });
  return under ? t('{way} under “{heading}”|way is “3 drills, from the table”', { way, heading: excerpt(under) }) : way;
}

export const wishFor = (way: Way): Wishes => ({ way: way.id, with: way.with, without: way.without });

/** `cause` is the rest of a sentence whose subject is the row. */
export function warningAt(row: number, title: string, cause: string): Warning {
  return {
    row,
    text: `${title ? t('Row {row} ({title})', { row, title: excerpt(title) }) : t('Row {row}', { row })} ${cause}`,
  };
}

/** Enough of a cell to recognise it in a message. */
export function excerpt(text: string): string {
  const start = text.slice(0, 40).replace(/\s+/g, ' ');
  return text.length > 40 ? `${start}…` : start;
}

/** The weeks that its rows name, in order. A plan with more than one is a course. */
export const weeksIn = ({ items }: Reading): number[] =>
  [...new Set(items.flatMap(({ week }) => week ?? []))].sort((a, b) => a - b);
