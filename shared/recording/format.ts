import * as z from 'zod';
import type { Format } from '../documents/format';
import { idSchema } from '../people/roster';

const deviceName = z.string().max(300);

/** By name, since a browser's ids for them do not last. An empty name is the system's usual one. */
export const devicesSchema = z.object({ microphone: deviceName, camera: deviceName.nullable() });

/** One file: an unbroken stretch of the run's clock, in which one scene was on. */
const takeSchema = z.object({
  id: idSchema,
  at: z.number().min(0),
  /** Null until its file has been given a length and an index. */
  length: z.number().min(0).nullable(),
  /** When its scene gave way, if it ran on for a moment into the next take's. */
  until: z.number().optional(),
  hasPicture: z.boolean(),
  /** The outermost first. One that is undone is taken out. */
  scenes: z.array(z.object({ id: z.string(), title: z.string() })),
});

const recordingSchema = z.object({ devices: devicesSchema, isOn: z.boolean(), takes: z.array(takeSchema) });

export type Devices = z.infer<typeof devicesSchema>;
export type Take = z.infer<typeof takeSchema>;
export type Recording = z.infer<typeof recordingSchema>;

export const recordingFormat: Format<Recording> = { kind: 'recording', schema: recordingSchema };
