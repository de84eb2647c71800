import type { Keep } from '../../shared/archive/answers';
import { type Facts, factsOf, idsIn, isAmong, keyOf, sortOf, withFacts } from '../../shared/classes/facts';
import type { Handover, Handovers } from '../../shared/classes/schemas';
import { weekPlansOf } from '../../shared/classes/weeks';
import { binOf } from '../../shared/documents/format';
import { ONLY, shelvesOf } from '../../shared/documents/library';
import { settingsFormat } from '../../shared/documents/settings';
import { type Troupe, troupeFormat } from '../../shared/documents/troupe';
import { toldApart } from '../../shared/library/likeness';
import { type Documents, type Filed, findOn, type Shelf, shownName } from '../../shared/library/shelf';
import { unique } from '../../shared/util/lists';
import { t } from '../../shared/words/words';
import type { IncomingRun, Unpacked } from '../archive/unpack';
import { freeId, idFrom } from '../library/ids';
import { type IncomingDocument, type Merged, mergeFile } from '../library/merge-file';
import { type Change, keepFor, setAside, withIdsOfHere } from '../library/merge-shelves';
import type { Stage } from '../stage/stage';
import { changeLabels, clashLabel } from './change-labels';
import { type Hashes, hashOf, materialFacts, withFile } from './hashes';

type StageParts = Pick<Stage, 'activities' | 'deleted' | 'library' | 'records'>;

/** A class's file, set against the last one that both ends had. */
interface Joining {
  merged: Merged;
  handover: Handover;
  base: Hashes;
  chosen: Record<string, Keep>;
}

/** The keys of the facts that the colleague has changed, and of those the ones that were changed here too. */
function changesIn({ base, handover }: Joining, mine: Facts, theirs: Facts): { changed: string[]; clashes: string[] } {
  const changed = unique([...theirs.keys(), ...mine.keys()]).filter((key) => {
    const hash = hashOf(theirs.get(key));
    return isAmong(handover.parts, key) && hash !== base[key] && hash !== hashOf(mine.get(key));
  });
  return { changed, clashes: changed.filter((key) => hashOf(mine.get(key)) !== base[key]) };
}

function answerTo({ merged, chosen }: Joining, change: Change): Keep {
  merged.changes.push(change);
  return keepFor(change, chosen);
}

const weeksAmong = (keys: Iterable<string>): string[] => [...keys].filter((key) => sortOf(key) === 'week');

/** Whether the weeks that both lists have come in another order. */
function isReordered(one: string[], other: string[]): boolean {
  const inOther = other.filter((key) => one.includes(key));
  return one.filter((key) => other.includes(key)).some((key, place) => key !== inOther[place]);
}

/** The order of the weeks is that of their facts, and a file's hashes keep it. */
function takesTheirOrder(joining: Joining, mine: Facts, theirs: Facts): boolean {
  const before = weeksAmong(Object.keys(joining.base));
  const [here, there] = [weeksAmong(mine.keys()), weeksAmong(theirs.keys())];
  if (!isReordered(there, before) || !isReordered(there, here)) return false;
  const choices: Keep[] = isReordered(here, before) ? ['mine', 'theirs'] : [];
  return answerTo(joining, { key: 'order', label: t('The order of the weeks'), choices }) !== 'mine';
}

function joinedClass(joining: Joining, troupe: Troupe, theirs: Facts): Troupe {
  const mine = factsOf(troupe);
  const { changed, clashes } = changesIn(joining, mine, theirs);
  // Someone who was removed there keeps their needs here, whether or not they stay.
  const isOfLeaver = (key: string): boolean =>
    ['need', 'companion'].includes(sortOf(key)) && !theirs.has(keyOf('person', idsIn(key)[0]));
  const agreed = changed.filter((key) => !clashes.includes(key) && !isOfLeaver(key));
  for (const label of changeLabels(agreed)) answerTo(joining, { key: label, label, choices: [] });
  const won = clashes.filter(
    (key) =>
      !isOfLeaver(key) &&
      answerTo(joining, { key, label: clashLabel(key, mine, theirs), choices: ['mine', 'theirs'] }) === 'theirs',
  );
  const facts = new Map(mine);
  for (const key of [...agreed, ...won]) {
    if (theirs.has(key)) facts.set(key, theirs.get(key));
    else facts.delete(key);
  }
  if (takesTheirOrder(joining, mine, theirs)) {
    const weeks = unique(weeksAmong([...theirs.keys(), ...facts.keys()]));
    for (const key of weeks) if (facts.delete(key)) facts.set(key, true);
  }
  return withFacts(troupe, facts);
}

/** A week's plan keeps its id on every computer. One that was changed at both ends is kept twice. */
function joinPlan(joining: Joining, shelf: Shelf, { id, data }: Filed, isNewClass: boolean): void {
  const { library } = joining.merged;
  const found = findOn(library, shelf, id);
  const [key, label] = [`${shelf.kind} ${id}`, shelf.named(shownName(shelf, data))];
  if (!found) {
    if (!isNewClass) answerTo(joining, { key, label, choices: [] });
    library.save(shelf, id, data);
    return;
  }
  const mine = materialFacts(shelf, id, found.data);
  const { changed, clashes } = changesIn(joining, mine, materialFacts(shelf, id, data));
  if (changed.length === 0) return;
  // Reminders belong to blocks, so theirs cannot be laid over a plan that has changed here.
  const isClash = clashes.length > 0 || (!changed.includes(key) && hashOf(mine.get(key)) !== joining.base[key]);
  const keep = answerTo(joining, { key, label, choices: isClash ? ['both', 'mine', 'theirs'] : [] });
  if (keep === 'both') {
    library.save(shelf, freeId(library, shelf, id, data), toldApart(library, shelf, data, 'fromFile'));
  }
  if (keep !== 'theirs') return;
  const hasNewReminders = changed.some((one) => one !== key);
  setAside(library, shelf, found);
  const taken = hasNewReminders ? data : (shelf.reminders?.from(data, found.data) ?? data);
  library.save(found.origin === 'deleted' ? binOf(shelf) : shelf, id, taken);
}

/** By its key, or else one with the same people that has never been handed over. */
function classHere(library: Documents, { key }: Handover, theirs: Troupe): Filed<Troupe> | undefined {
  const troupes = library.all(troupeFormat).sort((a, b) => (a.id < b.id ? -1 : 1));
  return (
    troupes.find(({ data }) => data.handovers?.key === key) ??
    troupes.find(({ data }) => !data.handovers && troupeFormat.isSame?.(data, theirs))
  );
}

/** What taking a handed-over class would do. Null for any other file, or if the class in it cannot be read. */
export function mergeClass(
  stage: StageParts,
  { handover, documents, runs, sharing }: Unpacked,
  chosen: Record<string, Keep>,
): { merged: Merged; runs: IncomingRun[] } | null {
  const sent = documents.find(({ format }) => format.kind === troupeFormat.kind) as Filed<Troupe> | undefined;
  const shelves = shelvesOf(stage.activities);
  const plans = shelves.find(({ idField }) => idField === 'planId');
  if (!handover || !sent || !plans) return null;
  const here = classHere(stage.library, handover, sent.data);
  const known: Handovers = here?.data.handovers ?? { key: handover.key, isCovered: true, seen: [], files: [] };
  const isSeen = known.seen.includes(handover.id);
  const base = known.files.filter(({ id }) => handover.seen.includes(id)).at(-1)?.hashes ?? {};

  const shelfOf = ({ format }: IncomingDocument): Shelf | undefined =>
    shelves.find((shelf) => [shelf.kind, binOf(shelf).kind].includes(format.kind));
  const weekPlans = weekPlansOf([sent]);
  const weeks = documents.filter((one) => shelfOf(one) === plans && weekPlans.has(one.id));
  const others = documents.filter((one) => shelfOf(one) !== troupeFormat && !weeks.includes(one));
  const factsIn = (one: IncomingDocument): [string, unknown][] => {
    const shelf = shelfOf(one);
    return shelf ? [...materialFacts(shelf, one.id, one.data)] : [];
  };
  // A game or drill that comes back as it went must not take the place of a newer one here.
  const isAsItWent = (one: IncomingDocument): boolean => {
    const shelf = shelfOf(one);
    const isHere = shelf && findOn(stage.library, shelf, one.id);
    return !!isHere && factsIn(one).every(([key, value]) => hashOf(value) === base[key]);
  };
  const fresh = isSeen ? [] : others.filter((one) => !isAsItWent(one));
  const merged = mergeFile(fresh, stage.library, stage.activities, chosen, sharing);
  const { library } = merged;
  const id = here?.id ?? freeId(library, troupeFormat, idFrom(handover.key), null);
  merged.ids.set(`${troupeFormat.kind}/${sent.id}`, id);

  if (!isSeen) {
    const joining = { merged, handover, base, chosen };
    const theirs = factsOf(sent.data);
    const renamed = weeks.map((one) => ({ ...one, data: withIdsOfHere(one.data, merged) }));
    const label = t('The class “{name}”, with its people and weeks', {
      name: shownName(troupeFormat, sent.data),
    });
    if (!here) answerTo(joining, { key: 'class', label, choices: [] });
    const troupe = here
      ? joinedClass(joining, here.data, theirs)
      : toldApart(library, troupeFormat, sent.data, 'fromFile');
    for (const plan of renamed) joinPlan(joining, plans, plan, !here);
    const facts: Facts = new Map([
      ...theirs,
      ...[...renamed, ...others].flatMap(factsIn),
      ...runs.map(({ record }): [string, unknown] => [keyOf('run', record.id), true]),
    ]);
    if (stage.library.all(troupeFormat).length === 0)
      library.save(settingsFormat, ONLY, { ...library.get(settingsFormat, ONLY), troupe: id });
    library.save(troupeFormat, id, { ...troupe, handovers: withFile(known, handover, facts, base) });
  }

  const [kept, deleted] = [new Set(stage.records.ids()), new Set(stage.deleted.ids())];
  // A run that was deleted here stays deleted, and one that went without its journal is no new version.
  const isWanted = ({ record, journal }: IncomingRun): boolean =>
    kept.has(record.id) ? journal !== null : !deleted.has(record.id) && !base[keyOf('run', record.id)];
  return { merged, runs: runs.filter(isWanted) };
}
