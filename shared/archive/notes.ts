import type { NotedScene } from '../documents/notes';
import type { RecordedNote } from '../documents/record';
import type { KeepsakeSection } from '../engine/keepsake';
import { IN_GENERAL, isUnder } from '../evening/notebook';
import type { PlayerId } from '../people/roster';
import { unique } from '../util/lists';
import { listOf } from '../util/text';
import { type Instant, timeOfDay } from '../util/time';
import { t } from '../words/words';

export const castOf = ({ cast }: NotedScene): string => listOf(cast.map(({ name }) => name));
export const namedIn = ({ players = [] }: RecordedNote): string[] => players.map(({ name }) => name);
export const wordsOf = ({ text }: RecordedNote): string => text || t('A marked moment');

/** Whom it is for, and whether it is for next time. */
export const tagsOf = (note: RecordedNote): string =>
  [
    note.players?.length ? t('for {players}|whom a note is for', { players: listOf(namedIn(note)) }) : '',
    note.isNextTime ? t('next time') : '',
  ]
    .filter(Boolean)
    .join(' · ');

/** The notes that name a player and, with `scenes`, those on their scenes that name nobody. */
export function notesFor<Note extends RecordedNote>(
  player: PlayerId,
  notes: readonly Note[],
  scenes: readonly NotedScene[] = [],
): Note[] {
  const about = (note: Note): { id: PlayerId }[] =>
    note.players?.length ? note.players : (scenes.find((scene) => isUnder(scene, note))?.cast ?? []);
  return notes.filter((note) => about(note).some(({ id }) => id === player));
}

/** Notes under their scenes. One that was never filed, as in release 0.1.0, goes under what was on at the time. */
export function noteSections(
  notes: readonly RecordedNote[],
  scenes: readonly NotedScene[],
  written: (wall: Instant) => string = timeOfDay,
): KeepsakeSection[] {
  const section = (heading: string, members: RecordedNote[]): KeepsakeSection => ({
    heading,
    layout: 'list',
    rows: members.map((note) => ({ lead: written(note.wall), text: wordsOf(note), aside: tagsOf(note) })),
  });
  const unfiled = notes.filter(({ scene }) => scene === undefined);
  return [
    ...unique(unfiled.map(({ during }) => during)).map((title) =>
      section(
        t('Notes on {scene}', { scene: title }),
        unfiled.filter(({ during }) => during === title),
      ),
    ),
    ...[...scenes.filter(({ id }) => id !== IN_GENERAL.id), IN_GENERAL].map((scene) =>
      section(
        scene === IN_GENERAL
          ? t('General notes')
          : [t('Notes on {scene}', { scene: scene.title }), castOf(scene)].filter(Boolean).join(' · '),
        notes.filter((note) => note.scene === scene.id),
      ),
    ),
  ];
}
