import { gunzipSync } from 'node:zlib';
import { portableSettings, type Share, shareFormat } from '../../shared/archive/share';
import { type Format, unseal, unsealText } from '../../shared/documents/format';
import { journalFormat } from '../../shared/documents/journal';
import { ONLY } from '../../shared/documents/library';
import { type RunRecord, recordFormat } from '../../shared/documents/record';
import { type Settings, settingsFormat } from '../../shared/documents/settings';
import { mapGently } from '../storage/records';

const LARGEST_JOURNAL = 32 * 1024 * 1024;

export interface IncomingDocument {
  format: Format;
  id: string;
  data: unknown;
}

export interface IncomingRun {
  record: RunRecord;
  /** Still packed. */
  journal: string | null;
}

export interface Unpacked {
  documents: IncomingDocument[];
  runs: IncomingRun[];
  problems: string[];
}

export function unpackJournal(packed: string): string {
  return gunzipSync(Buffer.from(packed, 'base64'), { maxOutputLength: LARGEST_JOURNAL }).toString();
}

function isJournalOf(id: string, packed: string): boolean {
  try {
    const header = unsealText(journalFormat, unpackJournal(packed).split('\n', 1)[0] ?? '');
    return header.ok && header.data.id === id;
  } catch {
    return false;
  }
}

function openDocument({ kind, id, file }: Share['documents'][number], formats: Format[]): IncomingDocument | string {
  const format = formats.find((one) => one.kind === kind);
  if (!format) return `Something called “${kind.slice(0, 40)}” is not a kind of thing that this Make Haste takes.`;
  const opened = unseal(format, file);
  if (!opened.ok) return `The ${format.noun} “${id}” ${opened.reason}`;
  if (format !== settingsFormat) return { format, id, data: opened.data };
  return { format, id: ONLY, data: portableSettings(opened.data as Partial<Settings>) };
}

/** The file's sound parts, and a sentence for each of the others. A string completes "The file…" and refuses all of it. */
export async function unpack(text: string, formats: Format[]): Promise<Unpacked | string> {
  const opened = unsealText(shareFormat, text);
  if (!opened.ok) {
    const isOurs = opened.cause !== 'damaged' || text.slice(0, 200).includes('make-haste/');
    return isOurs ? opened.reason : `is ${text.trim() ? `not a Make Haste ${shareFormat.noun}` : 'empty'}.`;
  }
  const unpacked: Unpacked = { documents: [], runs: [], problems: [] };
  for (const part of opened.data.documents) {
    const document = openDocument(part, formats);
    if (typeof document === 'string') unpacked.problems.push(document);
    else unpacked.documents.push(document);
  }
  await mapGently(opened.data.runs, ({ id, record: file, journal }) => {
    const record = unseal(recordFormat, file);
    if (!record.ok) return unpacked.problems.push(`The run “${id}” ${record.reason}`);
    const isSound = journal === null || isJournalOf(id, journal);
    if (!isSound) unpacked.problems.push(`The journal of “${id}” is damaged, so that run can be read but not resumed.`);
    return unpacked.runs.push({ record: { ...record.data, id }, journal: isSound ? journal : null });
  });
  const isEmpty = unpacked.documents.length + unpacked.runs.length === 0;
  return isEmpty && unpacked.problems[0] ? `has nothing that can be read. ${unpacked.problems[0]}` : unpacked;
}
