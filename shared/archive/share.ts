import * as z from 'zod';
import { handoverSchema } from '../classes/schemas';
import type { Format } from '../documents/format';
import type { Settings } from '../documents/settings';
import { mediaSchema } from '../show/media';

// Each part keeps its own envelope, so that it and its id are checked and brought up to date by itself.
const shareFileSchema = z.object({
  documents: z.array(z.object({ kind: z.string(), id: z.string(), file: z.unknown() })),
  /** A journal is gzipped, then written in base64. */
  runs: z.array(z.object({ id: z.string(), record: z.unknown(), journal: z.string().nullable() })),
  /** The pictures and sounds that all this uses, when there are any. */
  media: z.array(mediaSchema).optional(),
  /** In a file for a colleague, which leaves out what is private. */
  sharing: z.object({ hasReminders: z.boolean() }).optional(),
  handover: handoverSchema.optional(),
  /** The files that could not be read when this was made, if any. */
  leftOut: z.array(z.string()).optional(),
});

export type ShareFile = z.infer<typeof shareFileSchema>;

/** A backup, or one document for a colleague. */
export const shareFormat: Format<ShareFile> = { kind: 'share', schema: shareFileSchema };

/** The screens, loudspeakers and network belong to one computer, and no file may change them. */
export function portableSettings({
  theme,
  language,
  hours,
  volume,
  isMuted,
  paper,
  troupe,
}: Partial<Settings>): Partial<Settings> {
  return Object.fromEntries(
    Object.entries({ theme, language, hours, volume, isMuted, paper, troupe }).filter(
      ([, value]) => value !== undefined,
    ),
  );
}
