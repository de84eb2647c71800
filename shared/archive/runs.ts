import type { RecordPart, RunRecord } from '../documents/record';
import type { Activity, Recalled } from '../engine/activity';
import { keepsakeText } from '../engine/keepsake';
import { wholeRun } from '../engine/participation';
import { withScore } from '../evening/score';
import { EVENING_IDS, EVENINGS, type EveningId, PLANNED } from '../show/evenings';
import { dateInWords } from '../util/time';
import { t } from '../words/words';
import type { RememberedLine, RunDetail, RunRow } from './answers';
import { partsOf } from './fairness';
import { searchable } from './search';

/** Nothing for a part that this version cannot read. The rest of the run still shows. */
export const recalled = ({ activity, facts }: RecordPart, activities: readonly Activity[]): Recalled | undefined =>
  activities.find(({ id }) => id === activity)?.fromFacts.safeParse(facts).data;

/** Which sort of plan a part was. Nothing for a game. */
export function eveningOfPart({ activity, facts }: RecordPart): EveningId | undefined {
  if (activity !== PLANNED) return undefined;
  return EVENING_IDS.find((id) => id === (facts as { evening?: unknown } | null)?.evening) ?? 'workshop';
}

export function detailOf(record: RunRecord, activities: readonly Activity[]): Omit<RunDetail, 'isDeleted'> {
  const keepsakes = partsOf(record).map((part) =>
    recalled(part, activities)?.keepsake(wholeRun({ guests: [], ...part })),
  );
  const evening = eveningOfPart(record);
  const known = evening ? EVENINGS[evening] : activities.find(({ id }) => id === record.activity);
  const activity = known ? t(known.title) : record.activity;
  const { id, startedAt, length, isFinished, notes, scenes = [], breaches } = record;
  return {
    id,
    title: keepsakes[0]?.title || activity,
    activity,
    startedAt,
    length,
    isFinished,
    people: record.participation.players.map(({ name }) => name),
    keepsakes: keepsakes
      .flatMap((keepsake) => keepsake ?? [])
      .map((keepsake, place) => (place === 0 ? withScore(keepsake, record, activities) : keepsake)),
    notes,
    scenes,
    breaches,
  };
}

export const rememberedLines = (record: RunRecord, activities: readonly Activity[]): RememberedLine[] =>
  partsOf(record)
    .flatMap((part) => recalled(part, activities)?.lines ?? [])
    .map((line) => ({ ...line, when: record.startedAt }));

export interface IndexEntry {
  row: RunRow;
  text: string;
}

const DAY_IN_WORDS = { weekday: 'long', day: 'numeric', month: 'long', year: 'numeric' } as const;

/** A run can be found by anything that its page shows. */
export function indexEntryOf(record: RunRecord, activities: readonly Activity[]): IndexEntry {
  const { keepsakes, notes, scenes, breaches, ...row } = detailOf(record, activities);
  const words = [
    row.activity,
    row.isFinished ? '' : t('unfinished|of a run, in the Archive’s search'),
    dateInWords(row.startedAt, DAY_IN_WORDS),
    ...row.people,
    ...keepsakes.map(keepsakeText),
    ...scenes.map(({ title }) => title),
    ...[...notes, ...breaches].map(({ text }) => text),
  ];
  return { row, text: searchable(words.join('\n')) };
}
