import * as z from 'zod';
import type { Format } from './format';

const phoneAccessSchema = z.object({
  openedAt: z.number(),
  address: z.string(),
  port: z.int(),
  takesNewcomers: z.boolean(),
  codes: z.object({ join: z.string(), remote: z.string(), screen: z.string(), performers: z.string().optional() }),
  seats: z.array(
    z.object({
      seat: z.string(),
      token: z.string(),
      /** For a seat that was taken during a run: which, when by its clock, and when a phone had last left a seat. */
      since: z.object({ run: z.string(), at: z.number(), leftAt: z.number().optional() }).optional(),
      /** A digest of each note that was sent to this phone. */
      notes: z.array(z.string()).optional(),
    }),
  ),
  /** The last run to end, whose pages the phones show; when it ended; and the notes that were left out of its sending. */
  pages: z.object({ run: z.string(), at: z.number(), leftOut: z.array(z.string()) }).optional(),
  /** A phone joined before there was a troupe, so stand-ins stay until there are enough names. */
  keepsStandIns: z.boolean().optional(),
});

const keysSchema = z.object({
  tokens: z.object({ operator: z.string(), audience: z.string(), control: z.string() }),
  /** Null while phones are off. */
  door: phoneAccessSchema.nullable(),
});

/** Where phones connect, the codes that let them in, and the seats that they have taken. */
export type PhoneAccess = z.infer<typeof phoneAccessSchema>;
export type Keys = z.infer<typeof keysSchema>;

/** Kept so that pages and phones find their way back after a restart. Never sent to a page or put in a backup. */
export const keysFormat: Format<Keys> = { kind: 'keys', schema: keysSchema };
