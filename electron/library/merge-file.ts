import { dequal } from 'dequal';
import type { Keep } from '../../shared/archive/answers';
import { binOf, type Format, namedIn } from '../../shared/documents/format';
import { editableFormats, ONLY, setupFormat, shelvesOf } from '../../shared/documents/library';
import { settingsFormat } from '../../shared/documents/settings';
import { SHARED_FIRST_ID, troupeFormat } from '../../shared/documents/troupe';
import type { Activity } from '../../shared/engine/activity';
import { isPartOf } from '../../shared/library/likeness';
import { LooseDocuments } from '../../shared/library/loose-documents';
import { type Documents, findOn, NO_DOCUMENTS } from '../../shared/library/shelf';
import { t } from '../../shared/words/words';
import { settingsIn } from '../stage/settings';
import { keepTroupesPart, withTroupesPart } from '../stage/setup/chosen-troupe';
import { setupOf } from '../stage/setup/setups';
import { type Change, keepFor, type Merging, mergeShelves, withIdsOfHere } from './merge-shelves';
import { shelveOldData } from './shelving';

export interface IncomingDocument {
  format: Format;
  id: string;
  data: unknown;
}

/** What taking a file's documents would do. Nothing has been changed yet. */
export interface Merged extends Pick<Merging, 'changes' | 'ids' | 'shelves'> {
  library: LooseDocuments;
  /** How many of them are here already. */
  unchanged: number;
}

/** For a document of which there is only one. True if the file's is to be taken. */
function asks({ changes, chosen }: Merging, format: Format, label: string, hasMine: boolean): boolean {
  const change: Change = {
    key: `${format.kind}/${ONLY}`,
    label,
    choices: hasMine ? ['mine', 'theirs'] : [],
  };
  changes.push(change);
  return keepFor(change, chosen) === 'theirs';
}

/** A troupe's part of a set-up has gone with that troupe, and so never takes the place of another's. */
function mergeSetup(merging: Merging, activity: Activity, keepsMyPart: boolean): void {
  const { file, library } = merging;
  const format = setupFormat(activity);
  const stored = file.get(format, ONLY);
  if (!stored) return;
  const renamed = withIdsOfHere(stored, merging) as object;
  const mine = library.get(format, ONLY);
  const theirs = keepsMyPart ? withTroupesPart(activity, renamed, mine ?? {}) : renamed;
  const taken = new LooseDocuments(library);
  taken.save(format, ONLY, theirs);
  if (mine && dequal(setupOf(taken, activity), setupOf(library, activity))) return;
  if (asks(merging, format, namedIn(format, ONLY), mine !== undefined)) library.save(format, ONLY, theirs);
}

function mergeSettings(merging: Merging, troupe: string): void {
  const { file, library } = merging;
  const { troupe: _, ...theirs } = file.get(settingsFormat, ONLY) ?? {};
  const mine = library.get(settingsFormat, ONLY) ?? {};
  const hasMine = Object.keys(theirs).some((name) => name in mine);
  const isTaken = !isPartOf(theirs, mine) && asks(merging, settingsFormat, t('The settings'), hasMine);
  const settings = { ...mine, ...(isTaken && theirs), troupe };
  if (!dequal(settings, mine)) library.save(settingsFormat, ONLY, settings);
}

export function mergeFile(
  documents: readonly IncomingDocument[],
  mine: Documents,
  activities: readonly Activity[],
  chosen: Record<string, Keep>,
  sharing?: Merging['sharing'],
): Merged {
  const shelves = shelvesOf(activities);
  const formats = editableFormats(activities);
  const file = new LooseDocuments(NO_DOCUMENTS);
  for (const { format, id, data } of documents) file.save(format, id, data);
  shelveOldData(file, shelves, formats);
  const theirTroupe = settingsIn(file).troupe;
  keepTroupesPart(file, activities, theirTroupe);

  const library = new LooseDocuments(mine);
  const merging: Merging = { file, library, shelves, chosen, sharing, changes: [], ids: new Map() };
  const hasTroupe = mine.all(troupeFormat).length > 0;
  // A file that does not hold that troupe had none yet, so its runs were played by no class that is here.
  const isTaken = hasTroupe || mine.get(binOf(troupeFormat), SHARED_FIRST_ID) !== undefined;
  if (isTaken && !findOn(file, troupeFormat, SHARED_FIRST_ID)) merging.ids.set(`troupe/${SHARED_FIRST_ID}`, null);
  mergeShelves(merging);
  for (const activity of activities) mergeSetup(merging, activity, hasTroupe);
  // With no troupe here, the one that was chosen there is tonight's.
  const hasChoice = file.all(troupeFormat).length > 0 || file.get(settingsFormat, ONLY)?.troupe;
  const adopted = !hasTroupe && hasChoice && withIdsOfHere({ troupe: theirTroupe }, merging).troupe;
  mergeSettings(merging, adopted || settingsIn(mine).troupe);

  const { changes, ids } = merging;
  const hasSettings = Object.keys(file.get(settingsFormat, ONLY) ?? {}).some((name) => name !== 'troupe');
  const count = formats.flatMap((format) => file.all(format)).length + Number(hasSettings);
  return { library, changes, ids, shelves, unchanged: count - changes.length };
}
