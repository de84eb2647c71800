import type { Keep } from '../../shared/archive/answers';
import { binOf } from '../../shared/documents/format';
import { isAlike, toldApart } from '../../shared/library/likeness';
import type { Editable } from '../../shared/library/loose-documents';
import { type Sharing, withPrivateOf } from '../../shared/library/privacy';
import { mapReferences } from '../../shared/library/references';
import { type Documents, type Filed, nameOn, type Shelf, shownName } from '../../shared/library/shelf';
import { nameKey } from '../../shared/util/text';
import { t } from '../../shared/words/words';
import { freeId, idFrom } from './ids';

/** One thing in a file that is not here as it is. Only a clash has choices, of which the first is the default. */
export interface Change {
  key: string;
  label: string;
  choices: Keep[];
}

/** A file on its way into the library. */
export interface Merging {
  file: Documents;
  library: Editable;
  shelves: readonly Shelf[];
  chosen: Record<string, Keep>;
  /** Undefined for a backup. */
  sharing: Sharing | undefined;
  changes: Change[];
  /** By kind and the file's id: the id that it has here. */
  ids: Map<string, string | null>;
}

/** A clash that was not answered, or was answered with what it does not offer, takes its first choice. */
export function keepFor({ key, choices }: Change, chosen: Record<string, Keep>): Keep {
  return choices.find((choice) => choice === chosen[key]) ?? choices[0] ?? 'theirs';
}

export function withIdsOfHere<Value>(value: Value, { ids, shelves }: Pick<Merging, 'ids' | 'shelves'>): Value {
  return mapReferences(value, shelves, ({ kind }, id) => {
    const here = ids.get(`${kind}/${id}`);
    return here === undefined ? id : here;
  });
}

/** What a colleague's file leaves out is no difference, and stays when theirs takes the place of mine. */
const withMyPrivate = ({ sharing }: Merging, shelf: Shelf, theirs: Filed, mine: Filed): unknown =>
  sharing ? withPrivateOf(shelf, theirs.data, mine.data, sharing) : theirs.data;

const isMine = (merging: Merging, shelf: Shelf, theirs: Filed, mine: Filed): boolean =>
  isAlike(shelf, mine.data, withMyPrivate(merging, shelf, theirs, mine));

/** It has the file's id, or the id that opening this file before would have given it. */
const cameFrom = (mine: Filed, { id, data }: Filed): boolean => mine.id === id || mine.id === idFrom(id, data);

/** By id, since the order of a shelf changes with a restart, and every opening must choose the same one. */
const likeliest = (candidates: Filed[], theirs: Filed): Filed | undefined =>
  candidates.find((one) => cameFrom(one, theirs)) ?? [...candidates].sort((a, b) => (a.id < b.id ? -1 : 1))[0];

/** Pairs what is in the file with what is alike here, one to one, and takes those out of `unclaimed`. */
function likenesses(merging: Merging, shelf: Shelf, inFile: Filed[], unclaimed: Set<Filed>): Map<Filed, Filed> {
  const pairs = new Map<Filed, Filed>();
  for (const mayPair of [cameFrom, (): boolean => true]) {
    for (const theirs of inFile.filter((one) => !pairs.has(one))) {
      const alike = [...unclaimed].filter((one) => mayPair(one, theirs) && isMine(merging, shelf, theirs, one));
      const same = likeliest(alike, theirs);
      if (same && unclaimed.delete(same)) pairs.set(theirs, same);
    }
  }
  return pairs;
}

/** Another version of it: with the same id, or else the same name if nothing else in the file answers to that. */
function counterpartOf(shelf: Shelf, theirs: Filed, mine: Filed[], inFile: Filed[]): Filed | undefined {
  const { isSame } = shelf;
  if (isSame)
    return likeliest(
      mine.filter(({ data }) => isSame(data, theirs.data)),
      theirs,
    );
  const keyOf = ({ data }: Filed): string => nameKey(nameOn(shelf, data));
  const isClaimed = (one: Filed): boolean =>
    inFile.some((other) => other !== theirs && (other.id === one.id || keyOf(other) === keyOf(theirs)));
  return mine.find(({ id }) => id === theirs.id) ?? mine.find((one) => keyOf(one) === keyOf(theirs) && !isClaimed(one));
}

function add(library: Editable, shelf: Shelf, { id, data }: Filed): string {
  const free = freeId(library, shelf, id, data);
  library.save(shelf, free, toldApart(library, shelf, data, 'fromFile'));
  return free;
}

/** What gives way goes to the bin, under an id that nothing refers to. */
export function setAside(library: Editable, shelf: Shelf, { id, data }: Filed): void {
  library.save(binOf(shelf), freeId(library, shelf, idFrom(id, data), data), data);
}

/** One that was deleted here comes back under the id that it had, which its runs and plans still know it by. */
function addOrRestore(merging: Merging, shelf: Shelf, theirs: Filed, bin: Filed[]): string {
  const { library } = merging;
  const waiting = bin.filter(({ id }) => !library.get(shelf, id));
  const isSame = (one: Filed): boolean =>
    isMine(merging, shelf, theirs, one) || !!shelf.isSame?.(one.data, theirs.data);
  const deleted = library.all(shelf).some(isSame) ? undefined : likeliest(waiting.filter(isSame), theirs);
  if (!deleted) return add(library, shelf, theirs);
  if (!isMine(merging, shelf, theirs, deleted)) setAside(library, shelf, deleted);
  library.discard(binOf(shelf), deleted.id);
  return add(library, shelf, { id: deleted.id, data: withMyPrivate(merging, shelf, theirs, deleted) });
}

function mergeOwn(merging: Merging, shelf: Shelf, mine: Filed[], bin: Filed[]): void {
  const { file, library, ids, changes, chosen } = merging;
  const inFile = file.all(shelf).map(({ id, data }) => ({ id, data: withIdsOfHere(data, merging) }));
  const keyOf = ({ id }: Filed): string => `${shelf.kind}/${id}`;
  const unclaimed = new Set(mine);
  // Likenesses come first, so that nothing which the file also has is replaced by something else in it.
  const pairs = likenesses(merging, shelf, inFile, unclaimed);
  for (const [theirs, same] of pairs) ids.set(keyOf(theirs), same.id);
  for (const theirs of inFile.filter((one) => !pairs.has(one))) {
    const counterpart = counterpartOf(shelf, theirs, [...unclaimed], inFile);
    const [name = '', myName = ''] = [theirs, counterpart ?? theirs].map(({ data }) => shownName(shelf, data));
    const change: Change = {
      key: keyOf(theirs),
      label:
        myName === name
          ? shelf.named(name)
          : t('{document} (yours is “{name}”)', { document: shelf.named(name), name: myName }),
      choices: counterpart ? ['both', 'mine', 'theirs'] : [],
    };
    changes.push(change);
    if (!counterpart) {
      ids.set(change.key, addOrRestore(merging, shelf, theirs, bin));
      continue;
    }
    unclaimed.delete(counterpart);
    const keep = keepFor(change, chosen);
    ids.set(change.key, keep === 'both' ? add(library, shelf, theirs) : counterpart.id);
    if (keep !== 'theirs') continue;
    setAside(library, shelf, counterpart);
    library.save(shelf, counterpart.id, withMyPrivate(merging, shelf, theirs, counterpart));
  }
}

/** What the file has in its bin is never asked about, and goes to the bin here. */
function mergeBin(merging: Merging, shelf: Shelf): void {
  const { file, library, ids, changes } = merging;
  const bin = binOf(shelf);
  const here = [...library.all(bin), ...library.all(shelf)];
  for (const { id, data: unrenamed } of file.all(bin)) {
    const data = withIdsOfHere(unrenamed, merging);
    const same = likeliest(
      here.filter((one) => isMine(merging, shelf, { id, data }, one)),
      { id, data },
    );
    const idHere = same?.id ?? freeId(library, shelf, id, data);
    if (!file.get(shelf, id)) ids.set(`${shelf.kind}/${id}`, idHere);
    if (same) continue;
    library.save(bin, idHere, data);
    changes.push({
      key: `${bin.kind}/${id}`,
      label: t('{document} (in the bin)', { document: shelf.named(shownName(shelf, data)) }),
      choices: [],
    });
  }
}

/** Shelf by shelf, so that each document is compared only once its references have the ids that they have here. */
export function mergeShelves(merging: Merging): void {
  const { library, shelves } = merging;
  for (const shelf of shelves) {
    mergeOwn(merging, shelf, library.all(shelf), library.all(binOf(shelf)));
    mergeBin(merging, shelf);
  }
}
