import { createHash } from 'node:crypto';
import * as z from 'zod';
import { type ShareFile, shareFormat } from '../../shared/archive/share';
import { type Format, namedIn, type Opened, seal, unseal } from '../../shared/documents/format';
import { t } from '../../shared/words/words';

// Each document and run has a checksum of its own, so that damage costs one part and not the file.

const LONGEST_ID_SHOWN = 100;

type Fields = Record<string, unknown>;

/** Only the shape, since the values must be checked as they were written, before any schema or migration. */
const writtenSchema = z.object({
  data: z.object({ documents: z.array(z.object({})), runs: z.array(z.object({})) }),
});

interface Written extends Fields {
  data: { documents: Fields[]; runs: Fields[] };
}

/** Of the values, so line breaks and indents do not count. A journal is left to its gzip's own check. */
function checksumOf({ checksum: _, journal: __, ...fields }: Fields): string {
  return createHash('sha256').update(JSON.stringify(fields)).digest('hex').slice(0, 16);
}

const withChecksum = (part: Fields): Fields => ({ ...part, checksum: checksumOf(part) });
/** Releases 0.1.0 and 0.2.0 wrote no checksums. */
const isIntact = (part: Fields): boolean => part.checksum === undefined || part.checksum === checksumOf(part);

function withParts(file: Written, change: (parts: Fields[]) => Fields[]): Written {
  return { ...file, data: { ...file.data, documents: change(file.data.documents), runs: change(file.data.runs) } };
}

export function shareText(share: ShareFile): string {
  const file = withParts({ ...seal(shareFormat, share) }, (parts) => parts.map(withChecksum));
  return `${JSON.stringify({ ...file, checksum: checksumOf(withParts(file, () => [])) })}\n`;
}

function labelOf({ kind, id, file }: Fields, formats: Format[]): string {
  const given = (file as { data?: { name?: unknown } } | undefined)?.data?.name;
  const name = String(typeof given === 'string' ? given : id).slice(0, LONGEST_ID_SHOWN);
  return kind === undefined
    ? t('The run “{name}”', { name })
    : namedIn(
        formats.find((format) => format.kind === kind),
        name,
      );
}

/** Opens a file without the parts that are not as they were saved. `damage` has a sentence for each. */
export function openShareText(text: string, formats: Format[]): Opened<ShareFile> & { damage: string[] } {
  try {
    const value: unknown = JSON.parse(text.replace(/^\uFEFF/, ''));
    if (!writtenSchema.safeParse(value).success) return { ...unseal(shareFormat, value), damage: [] };
    const file = value as Written;
    const spoilt = [...file.data.documents, ...file.data.runs].filter((part) => !isIntact(part));
    const damage = spoilt.map((part) =>
      t('{document} is damaged: it is not as it was saved.', { document: labelOf(part, formats) }),
    );
    if (!isIntact(withParts(file, () => [])))
      damage.push(t('This file is damaged, and some of its pictures and sounds may be missing or misnamed.'));
    const sound = withParts(file, (parts) => parts.filter((part) => !spoilt.includes(part)));
    return { ...unseal(shareFormat, sound), damage };
  } catch {
    return {
      ok: false,
      cause: 'damaged',
      reason: t('is damaged or cut short.|follows the name of a file or a document'),
      damage: [],
    };
  }
}
