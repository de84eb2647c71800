import { binOf, type Format } from '../documents/format';
import { locale, type Message, t } from '../words/words';
import { inOwnWords } from './retelling';

export interface Filed<Data = unknown> {
  id: string;
  data: Data;
}

/** Something that the leader wrote for themselves, and what it is about. */
export interface PrivateLine {
  about: string;
  text: string;
}

/** One kind of material. Each piece is ready or the troupe's own, and is referred to by its id. */
export interface Shelf<Data = unknown> extends Format<Data> {
  /** The kind's name, such as “cast”. It is shown alone, since a sentence would need its gender. */
  noun: Message;
  named(name: string): string;
  /** The first is the usual one. Users' data refers to these, so an id is never changed or removed. */
  ready: readonly Filed<Data>[];
  /** The field that holds the id of one, wherever it stands. `prompts.deck` is `deck` in each of the `prompts`. */
  idField: string;
  otherIdFields?: string[];
  /** In a run, the field beside `idField` that has a copy of it. */
  copyField?: string;
  /** In a run, the list that holds copies of the troupe's own pieces, as a structure's `decks` does. */
  copiesField?: string;
  /** For material that keeps its name somewhere other than in `name`. */
  naming?: { of(data: Data): string; with(data: Data, name: string): Data };
  /** For material that is shared by the list: its list's name. */
  listOf?(data: Data): string;
  /** A format that held several of these, and how to take one apart. */
  formerly?: { format: Format; split(list: unknown, isDeleted: boolean): Filed<Data>[] };
  /** For what changes from week to week: whether these are two states of one thing, whatever their ids and names. */
  isSame?(one: Data, other: Data): boolean;
  /** Leaves out what is not worth asking about when a file's version differs. */
  comparable?(data: Data): Data;
  /** What is for the leader alone. It is shared only when ticked. */
  reminders?: {
    /** Any with no text is passed over. */
    of(data: Data): PrivateLine[];
    /** With those of another version in place of its own, or with none. */
    from(data: Data, other: Data | undefined): Data;
  };
  /** Fields that are never shared. */
  unshared?: readonly string[];
}

/** The library, a page's copy of it, or a file that has been opened. */
export interface Documents {
  get<Data>(format: Format<Data>, id: string): Data | undefined;
  all<Data>(format: Format<Data>): Filed<Data>[];
}

export interface Shelved<Data = unknown> extends Filed<Data> {
  origin: 'own' | 'ready' | 'deleted';
}

export const NO_DOCUMENTS: Documents = { get: () => undefined, all: () => [] };

/** What is in the bin is still found, so that deleting a deck spoils no structure. */
export function findOn<Data>(documents: Documents, shelf: Shelf<Data>, id: unknown): Shelved<Data> | undefined {
  if (typeof id !== 'string') return undefined;
  const own = documents.get(shelf, id);
  if (own) return { id, data: own, origin: 'own' };
  const deleted = documents.get(binOf(shelf), id);
  if (deleted) return { id, data: deleted, origin: 'deleted' };
  const ready = shelf.ready.find((one) => one.id === id);
  return ready && { ...inOwnWords(ready), origin: 'ready' };
}

/** With no such id, the usual one. */
export function chosenOn<Data>(documents: Documents, shelf: Shelf<Data>, id: unknown): Shelved<Data> {
  return findOn(documents, shelf, id) ?? { ...inOwnWords(shelf.ready[0] as Filed<Data>), origin: 'ready' };
}

export const nameOn = <Data>({ naming }: Shelf<Data>, data: Data): string =>
  naming?.of(data) ?? (data as { name: string }).name;

export const shownName = <Data>(shelf: Shelf<Data>, data: Data): string => nameOn(shelf, data).trim() || t('Untitled');

export const renamedOn = <Data>({ naming }: Shelf<Data>, data: Data, name: string): Data =>
  naming?.with(data, name) ?? { ...data, name };

/** What there is to choose from: the troupe's own by name, and then the ready ones. */
export function allOn<Data>(documents: Documents, shelf: Shelf<Data>): Shelved<Data>[] {
  const own = documents
    .all(shelf)
    .map(({ id, data }): Shelved<Data> => ({ id, data, origin: 'own' }))
    .sort((a, b) => nameOn(shelf, a.data).localeCompare(nameOn(shelf, b.data), locale(), { numeric: true }));
  const ready = shelf.ready.filter(({ id }) => !documents.get(shelf, id));
  return [...own, ...ready.map((one): Shelved<Data> => ({ ...inOwnWords(one), origin: 'ready' }))];
}
