import { randomUUID } from 'node:crypto';
import type { ClassSecrets } from '../../shared/archive/answers';
import { wordsOf } from '../../shared/archive/notes';
import type { ShareFile } from '../../shared/archive/share';
import { type Facts, factsOf, isAmong, keyOf, withFacts } from '../../shared/classes/facts';
import type { PrivatePart } from '../../shared/classes/schemas';
import { seal } from '../../shared/documents/format';
import { shelvesOf } from '../../shared/documents/library';
import { type RunRecord, recordFormat } from '../../shared/documents/record';
import { needLinesOf, noteLinesOf, type Troupe, troupeFormat } from '../../shared/documents/troupe';
import { referencesIn } from '../../shared/library/references';
import type { PrivateLine } from '../../shared/library/shelf';
import { listOf } from '../../shared/util/text';
import { t } from '../../shared/words/words';
import { Packing, packedDocument, withMedia } from '../archive/pack';
import { linesIn, type Piece, packedPiece, piecesFor } from '../archive/shared-document';
import type { Parts, Storing } from '../stage/parts';
import { materialFacts, withFile } from './hashes';

type StageParts = Parts<Storing>;

const materialOf = (stage: StageParts, { course }: Troupe, hasReminders: boolean): Piece[] =>
  piecesFor(stage, referencesIn(course, shelvesOf(stage.activities)), { hasReminders });

async function runsOf({ records, store }: StageParts, id: string, { termStart = 0 }: Troupe): Promise<RunRecord[]> {
  await store.writer.settled();
  return (await records.all()).filter(({ troupe, startedAt }) => troupe === id && startedAt >= termStart);
}

function wishLinesOf({ wishes, people, removed = [] }: Troupe): PrivateLine[] {
  const named = (ids: readonly string[]): string =>
    listOf(ids.flatMap((id) => [...people, ...removed].find((one) => one.id === id)?.name ?? []));
  if (!wishes) return [];
  return [
    ...wishes.apart.map((pair) => ({ about: named(pair), text: t('Kept apart') })),
    ...wishes.together.map((pair) => ({ about: named(pair), text: t('Kept together') })),
    ...wishes.sittingOut.map((id) => ({ about: named([id]), text: t('Sitting out') })),
    ...wishes.blocks.map(({ title, share }) => ({
      about: title,
      text: t('For {players}|their names, or how many', { players: named(share.only) || (share.count ?? '') }),
    })),
  ];
}

/** What each tick would add to the class's file. */
export async function secretsOf(stage: StageParts, id: string, troupe: Troupe): Promise<ClassSecrets> {
  const waiting = noteLinesOf(troupe);
  const given = (await runsOf(stage, id, troupe))
    .flatMap(({ notes }) => notes.map((note) => ({ about: note.during, text: wordsOf(note) })))
    .filter(({ text }) => waiting.every((one) => one.text !== text));
  return {
    notes: [...waiting, ...given, ...linesIn(materialOf(stage, troupe, true))],
    wishes: wishLinesOf(troupe),
    needs: needLinesOf(troupe),
  };
}

/** The class, its weeks and this term's runs. The class remembers what went, to tell later what a colleague changed. */
export async function packClass(stage: StageParts, id: string, parts: PrivatePart[]): Promise<ShareFile | null> {
  const { library } = stage;
  const hasReminders = parts.includes('notes');
  const asked = library.get(troupeFormat, id);
  if (!asked) return null;
  const records = await runsOf(stage, id, asked);
  const packing = new Packing(stage);
  // A journal holds the notes, the plan's reminders and the wishes of its day.
  const runs =
    hasReminders && parts.includes('wishes')
      ? await packing.runs(records.map((record) => record.id))
      : records.map((record) => ({
          id: record.id,
          record: seal(recordFormat, hasReminders ? record : { ...record, notes: [], scenes: [] }),
          journal: null,
        }));

  // It may have been edited while its runs were read.
  const troupe = library.get(troupeFormat, id) ?? asked;
  const own: Facts = new Map([...factsOf(troupe)].filter(([key]) => isAmong(parts, key)));
  const pieces = materialOf(stage, troupe, hasReminders);
  const facts: Facts = new Map([
    ...own,
    ...pieces.flatMap((piece) => [...materialFacts(piece.shelf, piece.id, piece.data)]),
    ...runs.map((run): [string, unknown] => [keyOf('run', run.id), true]),
  ]);
  const known = troupe.handovers ?? { key: randomUUID(), isCovered: false, seen: [], files: [] };
  const handover = { key: known.key, id: randomUUID(), seen: known.seen, parts };
  const handovers = withFile(known, handover, facts, known.files.at(-1)?.hashes ?? {});
  library.save(troupeFormat, id, { ...troupe, handovers });

  const data = withFacts({ name: '', people: [] }, own);
  const documents = [packedDocument(troupeFormat, { kind: troupeFormat.kind, id, data }), ...pieces.map(packedPiece)];
  return withMedia({ documents, runs, sharing: { hasReminders }, handover }, packing.mediaOfRuns);
}
