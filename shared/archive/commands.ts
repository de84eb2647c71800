import * as z from 'zod';
import { privatePartSchema } from '../classes/schemas';
import { idSchema } from '../people/roster';
import { command } from '../protocol/command-schema';

const shortText = z.string().max(300);
const hasReminders = z.boolean().default(false);

export const archiveCommands = [
  command('openArchive'),
  command('findRuns', {
    words: shortText,
    activity: shortText.nullable(),
    isDeleted: z.boolean(),
    most: z.int().min(1),
  }),
  command('readRun', { run: idSchema }),
  command('deleteRun', { run: idSchema }),
  command('restoreRun', { run: idSchema }),
  command('eraseRun', { run: idSchema }),
  command('readLastPlayed', { troupe: idSchema }),
  command('readLines'),
  command('readFairness', { troupe: idSchema }),
  command('readRegister', { troupe: idSchema }),
  command('openClass'),
  command('setUpWeek', { troupe: idSchema, planId: idSchema }),
  command('readTaught', { troupe: idSchema }),
  command('listGuests'),
  command('findSecrets', { troupe: idSchema }),
  command('packClass', { troupe: idSchema, parts: z.array(privatePartSchema) }),
] as const;

export const sharingCommands = [
  command('listBackups'),
  command('packEverything', { hasRecordings: z.boolean().optional() }),
  command('packBackupCopy', { name: shortText }),
  command('packDocument', { kind: shortText, id: idSchema, hasReminders }),
  command('findReminders', { kind: shortText, id: idSchema }),
  command('takeCopies', { data: z.unknown(), hasReminders }),
  command('openShare', { name: shortText, text: z.string() }),
  command('openSentShare', { name: shortText, file: idSchema }),
  command('openBackup', { name: shortText }),
  command('takeShare', { choices: z.record(z.string(), z.enum(['mine', 'theirs', 'both'])) }),
  command('closeShare'),
  command('surveyMedia'),
  command('clearMedia'),
] as const;
