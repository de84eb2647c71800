import * as z from 'zod';
import { archiveCommands, sharingCommands } from '../archive/commands';
import { settingsChangesSchema } from '../documents/settings';
import { secondsToAdd } from '../engine/time-move';
import { handsFreeSchema } from '../people/hands-free';
import { idSchema, nameSchema } from '../people/roster';
import { recordingCommands } from '../recording/commands';
import { EVENING_IDS } from '../show/evenings';
import { mediaCommands } from '../show/media-commands';
import { MOST_POINTS } from '../show/score';
import { PAD_SIZE } from '../show/sound-names';
import { LONGEST_CARD, LONGEST_REMARK, LONGEST_TIMER, MOST_ROUNDS } from '../util/limits';
import { t } from '../words/words';
import { command } from './command-schema';
import { TAPS } from './pacing';
import type { Viewer } from './views';

const word = z.string().max(LONGEST_CARD);

const showCommands = [
  // `target` is the id of the step that the sender saw, so two people pressing at once advance once.
  command('go', { target: word.optional(), allowAnyway: z.boolean().optional() }),
  command('undo'),
  command('redo'),
  command('hold'),
  command('blackout', { isOn: z.boolean().optional() }),
  command('message', {
    text: z
      .string()
      .trim()
      .max(LONGEST_CARD, { error: () => t('A message can have up to {most} letters.', { most: LONGEST_CARD }) }),
    /** `house`, `performers`, `phones`, or `phone:` and a seat. Without it, `everyone`. */
    to: word.optional(),
  }),
  command('showCard', { card: z.enum(['howToPlay', 'test', 'join']).nullable() }),
  command('addTime', { seconds: secondsToAdd }),
  command('act', { activity: word, command: z.looseObject({ type: word }), allowAnyway: z.boolean().optional() }),
  command('takeOffer', {
    id: word,
    answers: z.record(z.string(), z.unknown()).optional(),
    allowAnyway: z.boolean().optional(),
  }),
  command('arrive', { name: nameSchema }),
  command('peek', { secret: word.nullable() }),
  /** The room is looking at this console, in one-screen mode. */
  command('faceRoom', { isOn: z.boolean() }),
  command('forwardKey', { key: z.string().max(20) }),
] as const;

const paceCommands = [
  command('setHandsFree', { changes: handsFreeSchema.partial() }),
  command('tapStep', { tap: z.enum(TAPS), step: z.int() }),
] as const;

const scoreCommands = [
  // A team is named by its number, from 1, or by its name.
  command('score', { team: z.union([z.int(), word]), points: z.int().min(-MOST_POINTS).max(MOST_POINTS) }),
  command('showBoard', { isOn: z.boolean().optional() }),
] as const;

const noteText = z
  .string()
  .trim()
  .min(1, { error: () => t('Type the note first.') })
  .max(LONGEST_REMARK, { error: () => t('A note can have up to {most, number} letters.', { most: LONGEST_REMARK }) });
const noteId = z.int().min(0);
const filing = {
  scene: word.optional(),
  players: z.array(idSchema).optional(),
  isNextTime: z.boolean().optional(),
};

const noteCommands = [
  command('note', { text: noteText, ...filing }),
  command('markMoment', { scene: filing.scene, watchedAt: z.int().min(0).optional() }),
  command('changeNote', { note: noteId, text: noteText.optional(), isDeleted: z.boolean().optional(), ...filing }),
  command('giveNotes', { scene: word.optional() }),
  command('showNote', { note: noteId.nullable() }),
  command('endNotes'),
] as const;

const pageCommands = [
  // Without a run, the one whose pages are on the phones.
  command('readPages', { run: idSchema.optional() }),
  command('sendNotes', { edition: word, leftOut: z.array(word) }),
] as const;

const NO_SUCH_PAD = { error: (): string => t('The pad’s sounds are numbered from 1 to {most}.', { most: PAD_SIZE }) };

const soundCommands = [
  command('playPad', { pad: z.int(NO_SUCH_PAD).min(1, NO_SUCH_PAD).max(PAD_SIZE, NO_SUCH_PAD) }),
  command('playMusic'),
  command('playFilm'),
  command('fadeSounds'),
  command('blackoutLine'),
  command('reportHearing', { isBlocked: z.boolean(), isSpeakerGone: z.boolean() }),
  command('reportVoice', { isMissing: z.boolean() }),
  command('reportUnseenFilm', { hash: word }),
  command('reportUnplayable', { name: word }),
] as const;

const consoleCommands = [
  command('setUp', { activity: word, evening: z.enum(EVENING_IDS).optional() }),
  command('goHome'),
  command('resume', { run: idSchema }),
  command('save', { kind: word, id: idSchema, data: z.unknown() }),
  command('discard', { kind: word, id: idSchema }),
  command('changeSettings', { changes: settingsChangesSchema }),
  command('dismissAlert', { text: z.string() }),
  command('reportFault', { text: z.string().max(4000) }),
] as const;

// The remote may not `save`, so it has these for the two things that it edits.
const remoteCommands = [
  command('choosePreset', { activity: word, preset: word }),
  command('markHere', { person: idSchema, isHere: z.boolean() }),
] as const;

const deskCommands = [
  command('startBlock', { block: word }),
  // Null takes down a timer that is beside a game.
  command('startTimer', {
    seconds: z.int().min(1).max(LONGEST_TIMER).nullable(),
    rounds: z.int().min(1).max(MOST_ROUNDS).optional(),
  }),
] as const;

const controlCommands = [command('sendTestCue')] as const;

const desktopCommands = [
  command('showAudience'),
  command('showPerformers'),
  command('consoleDrawn'),
  command('focusOperator'),
  command('fullscreen', { isOn: z.boolean().optional() }),
  command('savePdf', { name: word }),
  command('saveZip', { zip: idSchema }),
  command('reveal', { place: z.enum(['data', 'log']) }),
] as const;

// These turn phones on and off.
const phoneCommands = [
  command('enablePhones', { address: z.string().max(253).optional() }),
  command('disablePhones'),
] as const;

const seatCommands = [
  command('takeNewcomers', { isOn: z.boolean() }),
  command('freeSeat', { seat: idSchema }),
  command('renewRemote'),
  command('takeSeat', { seat: idSchema }),
  command('joinAs', { name: nameSchema }),
  command('leaveSeat'),
] as const;

/** Each family has one table of handlers in the stage. */
const families = {
  show: showCommands,
  pace: paceCommands,
  score: scoreCommands,
  note: noteCommands,
  page: pageCommands,
  sound: soundCommands,
  console: consoleCommands,
  remote: remoteCommands,
  desk: deskCommands,
  control: controlCommands,
  archive: archiveCommands,
  sharing: sharingCommands,
  media: mediaCommands,
  recording: recordingCommands,
  desktop: desktopCommands,
  phone: phoneCommands,
  seat: seatCommands,
};

export type Family = keyof typeof families;
type SchemaIn<Name extends Family> = (typeof families)[Name][number];
export type TypeIn<Name extends Family> = z.infer<SchemaIn<Name>>['type'];

export const stageCommandSchema = z.discriminatedUnion('type', Object.values(families).flat() as [SchemaIn<Family>]);

export type StageCommand = z.infer<typeof stageCommandSchema>;
export type CommandType = StageCommand['type'];
export type CommandOf<Type extends CommandType> = Extract<StageCommand, { type: Type }>;

export const requestSchema = z.object({
  id: z.string().min(1).max(64),
  command: z.looseObject({ type: z.string() }),
  sentAt: z.number().optional(),
  seen: z.number().optional(),
});

const TRANSPORT: CommandType[] = ['go', 'undo', 'redo', 'hold', 'blackout'];
const SOUND: CommandType[] = ['playPad', 'playMusic', 'playFilm', 'fadeSounds', 'blackoutLine'];
const SCORING: CommandType[] = ['score', 'showBoard'];
const NAVIGATION: CommandType[] = ['goHome', 'setUp', 'setUpWeek', 'choosePreset', 'resume'];

/** The operator may send anything. */
const ALLOWED: Record<Exclude<Viewer['role'], 'operator'>, CommandType[]> = {
  audience: [
    ...TRANSPORT,
    'forwardKey',
    'fullscreen',
    'reportFault',
    'reportHearing',
    'reportVoice',
    'reportUnplayable',
    'reportUnseenFilm',
  ],
  screen: [],
  performers: [...TRANSPORT, 'forwardKey', 'fullscreen', 'reportFault'],
  wings: [],
  remote: [
    ...TRANSPORT,
    ...NAVIGATION,
    ...SOUND,
    ...SCORING,
    'startTimer',
    'addTime',
    'takeOffer',
    'arrive',
    'markHere',
    'setHandsFree',
    'note',
    'message',
    'showCard',
    'markMoment',
    'giveNotes',
    'endNotes',
    'readPages',
    'sendNotes',
    'watch',
    'steerWatching',
    'stopRecording',
  ],
  control: [...TRANSPORT, ...SOUND, ...SCORING, 'startBlock', 'startTimer', 'addTime', 'message', 'takeOffer'],
  player: ['hold', 'takeOffer', 'tapStep', 'leaveSeat'],
  visitor: ['takeSeat', 'joinAs'],
};

export function maySend(role: Viewer['role'], type: string): boolean {
  return role === 'operator' || (ALLOWED[role] as string[]).includes(type);
}
