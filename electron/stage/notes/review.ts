import { castOf, namedIn, wordsOf } from '../../../shared/archive/notes';
import type { NotedScene } from '../../../shared/documents/notes';
import type { Summary } from '../../../shared/engine/activity';
import { IN_GENERAL, isUnder, type NotesReview } from '../../../shared/evening/notebook';
import { scenesOf } from '../../../shared/evening/scenes';
import type { NotesView, Review } from '../../../shared/protocol/views';
import { listOf } from '../../../shared/util/text';
import { t } from '../../../shared/words/words';
import type { Running } from '../views/snapshot';

/** Until notes are given, the console is told of the latest so many scenes, and of any older one that has a note. */
const MOST_SCENES_LISTED = 100;

type Noted = Pick<Running['run'], 'games' | 'notebook'>;

/** Null unless notes are being given. */
export const notesReviewIn = ({ games, notebook }: Noted): NotesReview | null =>
  notebook.isInReview ? notebook.review(scenesOf(games)) : null;

/** The name of the step that leads to a scene, for GO and for Undo. */
export const stepTo = (scene: NotedScene): string =>
  scene.id === IN_GENERAL.id ? t('General notes') : t('Notes on {scene}', { scene: scene.title });

/** The room has the scene, and of the notes only the one that was sent. */
export function reviewOf({ scene: { title, card, cast }, number, count, shown }: NotesReview): Review {
  return {
    title,
    card,
    cast: cast.map(({ name, part }) => ({ name, part: part ?? null })),
    place: t('{number} of {count}', { number, count }),
    note: shown && { text: shown.text, names: namedIn(shown) },
  };
}

export function notesView(run: Noted): NotesView {
  const { notebook, games } = run;
  const played = scenesOf(games);
  const review = notebook.review(played);
  const headings = notebook.headings(played);
  const noted = new Set(notebook.notes.map(({ scene }) => scene));
  const isListed = ({ id }: NotedScene, place: number): boolean =>
    place >= headings.length - MOST_SCENES_LISTED || noted.has(id);
  return {
    scenes: review ? headings : headings.filter(isListed),
    present: (review?.scene ?? played.at(-1) ?? IN_GENERAL).id,
    notes: notebook.notes,
    review: review && { scene: review.scene, shown: review.shown?.id ?? null },
  };
}

/** For the remote, from which a leader can give the notes. */
export function reviewSummary({ notebook }: Noted, { scene }: NotesReview): Summary {
  const lines = notebook.kept
    .filter((note) => isUnder(scene, note))
    .map((note) =>
      note.players?.length
        ? t('{heading}: {text}', { heading: listOf(namedIn(note)), text: wordsOf(note) })
        : wordsOf(note),
    );
  return { title: stepTo(scene), detail: castOf(scene), notes: lines.join('\n') || null };
}
