import type { PrivatePart } from '../classes/schemas';
import type { NotedScene } from '../documents/notes';
import type { RecordedNote, Remark } from '../documents/record';
import type { Guest } from '../engine/activity';
import type { Keepsake } from '../engine/keepsake';
import type { PrivateLine } from '../library/shelf';
import type { RecordingAnswers } from '../recording/views';
import type { Amount } from '../show/media-files';
import type { Duration, Instant } from '../util/time';
import type { Register } from './register';

/** A run, as the Archive lists it. */
export interface RunRow {
  id: string;
  title: string;
  /** The activity's title. */
  activity: string;
  startedAt: Instant;
  length: Duration;
  isFinished: boolean;
  people: string[];
}

export interface FoundRuns {
  rows: RunRow[];
  total: number;
  /** A sentence for each file that could not be read. */
  problems: string[];
}

export interface RunDetail extends RunRow {
  /** Its own, then those of the games that were played inside it. */
  keepsakes: Keepsake[];
  notes: RecordedNote[];
  /** Those that have notes. */
  scenes: NotedScene[];
  breaches: Remark[];
  isDeleted: boolean;
}

export interface RememberedLine {
  text: string;
  player: string;
  play: string;
  when: Instant;
}

/** Each drill or game that a troupe has played, as `activity/id` or its title's `nameKey`, and when it last did. */
export type LastPlayed = [key: string, when: Instant][];

export interface Tally {
  id: string;
  name: string;
  runs: number;
  stageTime: Duration;
  turns: number;
  holds: number;
}

export interface Fairness {
  runs: number;
  /** `unmet` names those in the troupe with whom this person has not yet played, and is not kept apart from. */
  people: (Tally & { unmet: string[] })[];
}

/** A run of a plan. One that has no journal here does not say which. */
export interface Taught {
  planId: string | null;
  facts: unknown;
}

export type ClassSecrets = Record<PrivatePart, PrivateLine[]>;

export interface Backups {
  folder: string;
  automatic: { name: string; madeAt: Instant }[];
  shareable: { kind: string; id: string; noun: string; name: string }[];
}

export interface PackedFile {
  name: string;
  text: string;
  /** The id under which the file waits on the stage, if it is a zip with pictures or sounds, or if saving has failed. */
  zip?: string;
}

export interface MediaUse {
  all: Amount;
  unused: Amount;
  onlyInBackups: Amount;
}

export type Keep = 'mine' | 'theirs' | 'both';

/** What a file would do, shown before it does anything. */
export interface SharePreview {
  fileName: string;
  additions: { key: string; label: string }[];
  newRuns: number;
  alreadyHere: number;
  /** Here in another form. The first choice is the one suggested, and it loses nothing. */
  clashes: { key: string; label: string; choices: Keep[] }[];
  /** A sentence for each part that cannot be read. */
  problems: string[];
}

export interface ArchiveView {
  isOpen: boolean;
  /** It is the chosen class's page that is open. */
  isClass: boolean;
  /** Rises when the Archive changes, so that its pages ask again. */
  revision: number;
  incoming: SharePreview | null;
}

/** The result of each command that asks the Archive a question. */
export interface ArchiveAnswers extends RecordingAnswers {
  findRuns: FoundRuns;
  readRun: RunDetail;
  readLines: RememberedLine[];
  readLastPlayed: LastPlayed;
  readFairness: Fairness;
  readRegister: Register;
  readTaught: Taught[];
  listGuests: Guest[];
  findSecrets: ClassSecrets;
  packClass: PackedFile;
  listBackups: Backups;
  findReminders: PrivateLine[];
  takeCopies: unknown;
  surveyMedia: MediaUse;
  packEverything: PackedFile;
  packBackupCopy: PackedFile;
  packDocument: PackedFile;
}
