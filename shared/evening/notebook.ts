import type { Entry } from '../documents/journal';
import type { NotedScene } from '../documents/notes';
import type { RecordedNote, RunRecord } from '../documents/record';
import { t } from '../words/words';

export type NoteEntry = Extract<Entry, { type: 'note' | 'noteChange' | 'walk' }>;

/** Its id is its place among the run's notes. One with no text is a marked moment, still to be written up. */
export type Note = RecordedNote & { id: number; isDeleted: boolean };

/** Where notes go that belong to no scene. */
export const IN_GENERAL: NotedScene = {
  id: '',
  get title(): string {
    return t('In general');
  },
  card: '',
  cast: [],
};

export const isUnder = ({ id }: NotedScene, { scene = IN_GENERAL.id }: RecordedNote): boolean => scene === id;

/** Where the giving of notes stands. */
export interface NotesReview {
  scene: NotedScene;
  /** From 1. */
  number: number;
  count: number;
  previous: NotedScene | null;
  next: NotedScene | null;
  /** The note that has been sent to the room. */
  shown: Note | null;
}

/** A run's notes, and how far the giving of them has got. Undo does not touch it. */
export class Notebook {
  notes: readonly Note[] = [];
  private position: { scene: string; shown: number | undefined } | null = null;
  /** Each scene as it was last stamped on a note, for when it has been undone. */
  private readonly stamps = new Map<string, NotedScene>();

  get isInReview(): boolean {
    return this.position !== null;
  }

  get kept(): Note[] {
    return this.notes.filter(({ isDeleted }) => !isDeleted);
  }

  take(entry: NoteEntry): void {
    if (entry.type === 'walk') {
      this.position = entry.scene === null ? null : { scene: entry.scene, shown: entry.shown };
      return;
    }
    const { at, wall, scene } = entry;
    const before =
      entry.type === 'note'
        ? { id: this.notes.length, at, wall, during: entry.during, text: entry.text, isDeleted: false }
        : this.notes[entry.note];
    if (!before) throw new Error('There is no such note.');
    const note: Note = {
      ...before,
      text: entry.text ?? before.text,
      ...(scene && { scene: scene.id }),
      ...(entry.players && { players: entry.players }),
      ...(entry.isNextTime !== undefined && { isNextTime: entry.isNextTime }),
      ...(entry.watchedAt !== undefined && { watchedAt: entry.watchedAt }),
      ...('isDeleted' in entry && entry.isDeleted !== undefined && { isDeleted: entry.isDeleted }),
    };
    if (scene && scene.id !== IN_GENERAL.id) this.stamps.set(scene.id, scene);
    this.notes = [...this.notes.slice(0, note.id), note, ...this.notes.slice(note.id + 1)];
  }

  /** What notes are listed under: the scenes played, then any undone ones that have notes, then the general ones. */
  headings(played: readonly NotedScene[]): NotedScene[] {
    const { kept } = this;
    const isInUse = (scene: NotedScene): boolean =>
      scene.id === this.position?.scene || kept.some((note) => isUnder(scene, note));
    const undone = [...this.stamps.values()].filter(({ id }) => played.every((scene) => scene.id !== id));
    return [...played, ...[...undone, IN_GENERAL].filter(isInUse)];
  }

  review(played: readonly NotedScene[]): NotesReview | null {
    const { position } = this;
    if (!position) return null;
    const scenes = this.headings(played);
    const place = scenes.findIndex(({ id }) => id === position.scene);
    const scene = scenes[place] ?? IN_GENERAL;
    return {
      scene,
      number: place + 1,
      count: scenes.length,
      previous: scenes[place - 1] ?? null,
      next: scenes[place + 1] ?? null,
      shown: this.kept.find((note) => note.id === position.shown && isUnder(scene, note)) ?? null,
    };
  }

  /** A run whose notes have no scenes has no list of them, as in release 0.1.0. */
  record(played: readonly NotedScene[]): Pick<RunRecord, 'notes' | 'scenes'> {
    const notes = this.kept.map(({ id: _, isDeleted: __, ...note }) => note);
    const scenes = this.headings(played).filter(
      (scene) => scene !== IN_GENERAL && notes.some((note) => isUnder(scene, note)),
    );
    return { notes, ...(scenes.length > 0 && { scenes }) };
  }
}
