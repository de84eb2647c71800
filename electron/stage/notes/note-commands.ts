import type { NotedScene } from '../../../shared/documents/notes';
import { IN_GENERAL, isUnder, type NoteEntry } from '../../../shared/evening/notebook';
import { scenesOf } from '../../../shared/evening/scenes';
import type { CommandOf } from '../../../shared/protocol/commands';
import type { RunTime } from '../../../shared/util/time';
import { t } from '../../../shared/words/words';
import { type Handlers, type Outcome, refusal } from '../handlers';
import type { Parts } from '../parts';
import type { LiveRun } from '../run/live-run';
import { NO_RUN } from '../run/presses';
import { keepForNextTime } from './next-time';
import { notesReviewIn } from './review';

const NO_SCENE = refusal(() => t('That scene is not among those played. Choose another.'));
const NO_NOTE = refusal(() => t('There is no such note.'));

type Details = Pick<CommandOf<'changeNote'>, 'scene' | 'players' | 'isNextTime'>;
type Writing = Exclude<NoteEntry, { type: 'walk' }>;

const headingsIn = ({ run }: LiveRun): NotedScene[] => run.notebook.headings(scenesOf(run.games));

/** Taking, changing and giving notes. */
export function noteHandlers(stage: Parts<'library' | 'live' | 'navigation' | 'studio'>): Handlers<'note'> {
  const inRun =
    <Command>(handle: (command: Command, live: LiveRun) => Outcome) =>
    (command: Command): Outcome =>
      stage.live ? handle(command, stage.live) : NO_RUN;

  /** Looks up the scene and the players that a command names, and writes them down with the entry. */
  function write(live: LiveRun, entry: Writing, { scene: sceneId, players: ids, isNextTime }: Details): Outcome {
    const scene = live.run.inOwnLanguage(() =>
      [...headingsIn(live), { ...IN_GENERAL }].find(({ id }) => id === sceneId),
    );
    if (sceneId !== undefined && !scene) return NO_SCENE;
    const { roster } = stage.navigation;
    if (ids?.some((id) => roster.every((one) => one.id !== id)))
      return refusal(() => t('That player is not in this run.'));
    const players = ids && roster.filter(({ id }) => ids.includes(id)).map(({ id, name }) => ({ id, name }));
    const { notebook } = live.run;
    const id = entry.type === 'note' ? notebook.notes.length : entry.note;
    const before = notebook.notes[id];
    live.enter({
      ...entry,
      ...(scene && { scene }),
      ...(players && { players }),
      ...(isNextTime !== undefined && { isNextTime }),
    });
    const after = notebook.notes[id];
    if (after) keepForNextTime(stage.library, live.run, before, after);
  }

  function add(live: LiveRun, text: string, { scene, ...details }: Details, watchedAt?: RunTime): Outcome {
    const { run, noteTime } = live;
    const present = notesReviewIn(run)?.scene ?? scenesOf(run.games).at(-1) ?? IN_GENERAL;
    const during = run.during(noteTime.at, noteTime.wall);
    const entry = { ...noteTime, during, text, watchedAt: watchedAt ?? stage.studio?.screening?.timeShown };
    return write(live, { type: 'note', ...entry }, { ...details, scene: scene ?? present.id });
  }

  return {
    note: inRun(({ text, ...details }, live) => add(live, text, details)),
    markMoment: inRun(({ scene, watchedAt }, live) => add(live, '', { scene }, watchedAt)),
    changeNote: inRun(({ note, text, isDeleted, ...details }, live) =>
      live.run.notebook.notes[note]
        ? write(live, { type: 'noteChange', ...live.noteTime, note, text, isDeleted }, details)
        : NO_NOTE,
    ),
    giveNotes: inRun(({ scene }, live) => {
      const first = headingsIn(live).find(({ id }) => scene === undefined || id === scene);
      if (!first) return scene === undefined ? refusal(() => t('No scene has been played yet.')) : NO_SCENE;
      live.reviewNotes(first.id);
    }),
    showNote: inRun(({ note: id }, live) => {
      const review = notesReviewIn(live.run);
      if (!review) return refusal(() => t('A note can be sent to the room only while notes are being given.'));
      if (id === null) return void live.reviewNotes(review.scene.id);
      const note = live.run.notebook.kept.find((one) => one.id === id);
      if (!note) return NO_NOTE;
      if (!note.text) return refusal(() => t('Write that moment up first.'));
      if (!isUnder(review.scene, note)) return refusal(() => t('That note belongs to another scene.'));
      live.reviewNotes(review.scene.id, id);
    }),
    endNotes: inRun((_, live) => void live.reviewNotes(null)),
  };
}
