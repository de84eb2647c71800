import { gunzipSync } from 'node:zlib';
import { portableSettings, type ShareFile } from '../../shared/archive/share';
import { type Format, namedIn, unseal } from '../../shared/documents/format';
import { ONLY } from '../../shared/documents/library';
import { type RunRecord, recordFormat } from '../../shared/documents/record';
import { type Settings, settingsFormat } from '../../shared/documents/settings';
import { idSchema } from '../../shared/people/roster';
import { type Media, mediaIn } from '../../shared/show/media';
import { t } from '../../shared/words/words';
import type { IncomingDocument } from '../library/merge-file';
import { mapGently } from '../storage/map-gently';
import { headerIn } from '../storage/run-files';
import { mediaInJournal } from './journal-media';
import { warningAbout } from './pack';
import { openShareText } from './share-text';

const LARGEST_JOURNAL = 32 * 1024 * 1024;
const LONGEST_ID_SHOWN = 100;

export interface IncomingRun {
  record: RunRecord;
  /** Still packed. */
  journal: string | null;
}

export interface Unpacked {
  documents: IncomingDocument[];
  runs: IncomingRun[];
  media: Media[];
  sharing: ShareFile['sharing'];
  handover: ShareFile['handover'];
  problems: string[];
}

export function unpackJournal(packed: string): string {
  return gunzipSync(Buffer.from(packed, 'base64'), { maxOutputLength: LARGEST_JOURNAL }).toString();
}

/** The pictures and sounds that a journal uses, or null if it is damaged or another run's. */
function checkJournal(id: string, packed: string): Media[] | null {
  try {
    const text = unpackJournal(packed);
    const header = headerIn(text);
    // A newer journal is kept as it is, for the version that can play it.
    return (header.ok ? header.data.id === id : header.cause === 'newer') ? mediaInJournal(text) : null;
  } catch {
    return null;
  }
}

/** Why the id cannot be used, as the end of a sentence, or null. An id becomes a file's name, so it must be unique. */
function claimId(claimed: Set<string>, kind: string, id: string): string | null {
  if (!idSchema.safeParse(id).success)
    return t('has a file name that Make Haste cannot use.|follows the name of a file or a document');
  if (claimed.has(`${kind}/${id}`))
    return t('is in the file twice. Only the first can be added.|follows the name of a file or a document');
  claimed.add(`${kind}/${id}`);
  return null;
}

function openDocument(
  { kind, id, file }: ShareFile['documents'][number],
  formats: Format[],
  claimed: Set<string>,
): IncomingDocument | string {
  const format = formats.find((one) => one.kind === kind);
  if (!format)
    return t('Something called “{kind}” is not a kind of thing that this Make Haste takes.', {
      kind: kind.slice(0, 40),
    });
  const opened = unseal(format, file);
  const label = namedIn(format, id.slice(0, LONGEST_ID_SHOWN));
  if (!opened.ok) return `${label} ${opened.reason}`;
  const problem = claimId(claimed, kind, id);
  if (problem) return `${label} ${problem}`;
  if (format !== settingsFormat) return { format, id, data: opened.data };
  return { format, id: ONLY, data: portableSettings(opened.data as Partial<Settings>) };
}

/** The file's readable parts, and a sentence for each of the others. A string completes "The file…" and refuses all of it. */
export async function unpack(text: string, formats: Format[]): Promise<Unpacked | string> {
  const opened = openShareText(text, formats);
  if (!opened.ok) {
    const isOurs = opened.cause !== 'damaged' || /make-haste\/|share\.json/.test(text.slice(0, 200));
    if (isOurs && opened.cause !== 'foreign') return opened.reason;
    return text.trim()
      ? t('is not a Make Haste backup or shared file.|follows the name of a file or a document')
      : t('is empty.|follows the name of a file or a document');
  }
  const unpacked: Unpacked = {
    documents: [],
    runs: [],
    media: opened.data.media ?? [],
    sharing: opened.data.sharing,
    handover: opened.data.handover,
    problems: opened.damage,
  };
  const leftOut = warningAbout(opened.data.leftOut ?? [], 'file');
  if (leftOut) unpacked.problems.push(leftOut);
  const claimed = new Set<string>();
  for (const part of opened.data.documents) {
    const document = openDocument(part, formats, claimed);
    if (typeof document === 'string') unpacked.problems.push(document);
    else unpacked.documents.push(document);
  }
  await mapGently(opened.data.runs, ({ id, record: file, journal }) => {
    const record = unseal(recordFormat, file);
    const problem = record.ok ? claimId(claimed, recordFormat.kind, id) : record.reason;
    if (!record.ok || problem)
      return unpacked.problems.push(`${t('The run “{name}”', { name: id.slice(0, LONGEST_ID_SHOWN) })} ${problem}`);
    const media = journal === null ? [] : checkJournal(id, journal);
    const isSound = media !== null;
    // Release 0.2.0 did not list those of a finished run.
    if (media?.length) unpacked.media = mediaIn([unpacked.media, media]);
    if (!isSound)
      unpacked.problems.push(t('The journal of “{id}” is damaged, so that run can be read but not resumed.', { id }));
    return unpacked.runs.push({ record: { ...record.data, id }, journal: isSound ? journal : null });
  });
  const isEmpty = unpacked.documents.length + unpacked.runs.length === 0;
  return isEmpty && unpacked.problems[0]
    ? `${t('has nothing that can be read.|follows the name of a file or a document')} ${unpacked.problems[0]}`
    : unpacked;
}
