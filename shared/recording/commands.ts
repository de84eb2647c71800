import * as z from 'zod';
import { idSchema } from '../people/roster';
import { command } from '../protocol/command-schema';
import { devicesSchema } from './format';

const scene = z.string().max(1000);

const troubleSchema = z.object({
  device: z.enum(['microphone', 'camera']),
  name: z.string().max(300),
  cause: z.enum(['gone', 'refused', 'busy', 'unsupported']),
});

/** Why a device gives nothing. */
export type Trouble = z.infer<typeof troubleSchema>;

export const recordingCommands = [
  command('record', { isOn: z.boolean(), devices: devicesSchema.optional() }),
  command('stopRecording'),
  command('forecastRecording'),

  // From the page that has the devices.
  command('offerToCapture', { page: idSchema }),
  command('reportDevices', { session: z.int(), troubles: z.array(troubleSchema).max(2) }),
  command('reopenDevices'),
  command('recordPiece', {
    take: idSchema,
    /** From 0, so that a piece that went astray is noticed. */
    place: z.int().min(0),
    /** Since the take began. */
    elapsed: z.number().min(0),
    hasPicture: z.boolean(),
    isLast: z.boolean(),
    base64: z.string(),
  }),

  command('readRecording', { run: idSchema }),
  command('exportRecording', { run: idSchema, scene: scene.optional() }),
  command('deleteRecording', { run: idSchema, scene: scene.optional() }),
  command('surveyRecordings'),

  // On the projector. Without a note, it is the scene that notes are being given on.
  command('watch', { note: z.int().min(0).optional() }),
  command('steerWatching', { action: z.enum(['pause', 'play', 'back', 'stop']) }),
] as const;
