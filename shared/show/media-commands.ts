import * as z from 'zod';
import { idSchema } from '../people/roster';
import { command } from '../protocol/command-schema';
import { hashSchema, mediaSchema } from './media';
import { SLOTS } from './media-files';

/** What a sound's or a film's tracks are coded in. */
export type Codecs = Partial<Record<'picture' | 'sound', string>>;

export const mediaCommands = [
  // A file crosses the link in pieces, in base64. `file` is the sender's own id for it, and `at` counts bytes.
  command('sendPiece', { file: idSchema, at: z.int().min(0), bytes: z.string() }),
  command('addMedia', { file: idSchema, name: mediaSchema.shape.name, kind: z.enum(SLOTS) }),
  // For a file that was just added, and that the page then could not decode. The answer has its `Codecs`.
  command('withdrawMedia', { hash: hashSchema }),
] as const;
