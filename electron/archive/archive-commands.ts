import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { FoundRuns } from '../../shared/archive/answers';
import { fairness, partsOf } from '../../shared/archive/fairness';
import { lastPlayed, playedIn } from '../../shared/archive/last-played';
import { register } from '../../shared/archive/register';
import { detailOf, eveningOfPart, indexEntryOf, rememberedLines } from '../../shared/archive/runs';
import { hasWords } from '../../shared/archive/search';
import { type Troupe, troupeFormat } from '../../shared/documents/troupe';
import type { CommandOf } from '../../shared/protocol/commands';
import { remembering } from '../../shared/util/remember';
import { messageOf } from '../../shared/util/text';
import { t } from '../../shared/words/words';
import { classHandlers } from '../classes/class-commands';
import { folderOf } from '../recording/paths';
import type { Client } from '../stage/clients';
import { type Handlers, type Outcome, refusal } from '../stage/handlers';
import type { Parts, Storing } from '../stage/parts';
import { giveWay, mapGently } from '../storage/map-gently';
import type { Records } from '../storage/records';
import { attendedRuns } from './attended-runs';

const GONE = refusal(() => t('That run is no longer there.'));

const entryOf = remembering(indexEntryOf);

/** Finding, reading, deleting and restoring runs, and what they add up to. */
export function archiveHandlers(
  stage: Parts<Storing | 'clients' | 'clock' | 'fault' | 'isInPlay'>,
): Handlers<'archive'> {
  const { navigation, library, store, records, deleted, activities } = stage;

  const troupeOf = (id: string): Troupe => library.get(troupeFormat, id) ?? { name: '', people: [] };

  async function find({ words, activity, isDeleted, most }: CommandOf<'findRuns'>, reader: Client): Promise<FoundRuns> {
    const shelf = isDeleted ? deleted : records;
    const ids = shelf.ids();
    // The first page of a plain list needs only its own files.
    const wanted = words.trim() === '' && activity === null ? ids.slice(0, most) : ids;
    const isMatch = hasWords(words);
    const found: FoundRuns = { rows: [], total: ids.length - wanted.length, problems: [] };
    await mapGently(wanted, (id) => {
      const record = shelf.get(id);
      if (typeof record === 'string') return found.problems.push(record);
      const { row, text } = entryOf(record, activities);
      const isOfKind =
        activity === null || partsOf(record).some((part) => (eveningOfPart(part) ?? part.activity) === activity);
      return isOfKind && isMatch(text) && found.rows.push(row);
    });
    if (wanted.length < ids.length) readAhead(shelf, ids, reader).catch((error: unknown) => stage.fault(error));
    return { ...found, rows: found.rows.slice(0, most), total: found.total + found.rows.length };
  }

  /** While the list is being looked at, so that the first search has little left to do. */
  async function readAhead(shelf: Records, ids: string[], reader: Client): Promise<void> {
    await giveWay();
    await mapGently(ids, (id) => {
      const record = navigation.at === 'archive' && stage.clients.has(reader) && shelf.get(id);
      if (typeof record === 'object') entryOf(record, activities);
    });
  }

  async function eraseRecording(id: string): Promise<void> {
    await stage.studio?.settled();
    await rm(join(store.disk.root, folderOf(id)), { recursive: true, force: true });
    stage.studio?.forget(id);
  }

  async function move(id: string, from: Records, to: Records | null): Promise<Outcome> {
    // A run that was only just left may still be on its way to the archive.
    await store.writer.settled();
    const { failure } = store.writer;
    if (failure) return refusal(() => t('That must wait until saving works again: {cause}.', { cause: failure }));
    if (stage.live?.run.header.id === id) return refusal(() => t('That run is on. Go to the home screen first.'));
    if (!from.ids().includes(id)) return GONE;
    if (to?.ids().includes(id)) return refusal(() => t('Another copy of that run is in the way. Nothing was changed.'));
    try {
      // First, so that no recording is left without a run to delete it from.
      if (!to) await eraseRecording(id);
      from.handOver(id, to);
    } catch (error) {
      return refusal(() => t('That run’s files could not be moved: {problem}', { problem: messageOf(error) }));
    }
    navigation.noteArchiveChange(id);
  }

  return {
    ...classHandlers(stage),
    openArchive: () => void navigation.goTo({ at: 'archive' }),
    findRuns: async (query, sender) => ({ result: await find(query, sender) }),
    readRun({ run }) {
      const isDeleted = !records.ids().includes(run);
      if (isDeleted && !deleted.ids().includes(run)) return GONE;
      const record = (isDeleted ? deleted : records).get(run);
      if (typeof record === 'string') return refusal(record);
      const detail = detailOf(record, activities);
      const face = record.troupe ? library.get(troupeFormat, record.troupe)?.face : undefined;
      return { result: { ...detail, keepsakes: detail.keepsakes.map((one) => ({ ...one, face })), isDeleted } };
    },
    deleteRun: ({ run }) => move(run, records, deleted),
    restoreRun: ({ run }) => move(run, deleted, records),
    eraseRun: ({ run }) => move(run, deleted, null),
    async readLastPlayed({ troupe }) {
      const own = (await records.all()).filter((record) => record.troupe === troupe);
      return { result: lastPlayed(await mapGently(own, (record) => playedIn(record, activities))) };
    },
    readLines: async () => ({
      result: (await mapGently(await records.all(), (record) => rememberedLines(record, activities))).flat(),
    }),
    readRegister: async ({ troupe }) => ({ result: register(await attendedRuns(stage, troupe), troupeOf(troupe)) }),
    readFairness: async ({ troupe }) => ({
      result: fairness(await attendedRuns(stage, troupe), troupeOf(troupe)),
    }),
  };
}
