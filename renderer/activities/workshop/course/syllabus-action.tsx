import { type ReactNode, useState } from 'react';
import { courseShelf } from '../../../../shared/activities/workshop/course/shelf';
import { courseFrom, withHomework } from '../../../../shared/activities/workshop/course/syllabus';
import { planFrom, type Surroundings } from '../../../../shared/activities/workshop/plan/from-reading';
import { libraryFinder } from '../../../../shared/activities/workshop/plan/guesses';
import { type Reading, weeksIn } from '../../../../shared/importing/reading';
import { msg, t } from '../../../../shared/words/words';
import { newId } from '../../../link/link';
import { useAnswer } from '../../../operator/archive/queries';
import { ImportDialog } from '../../../operator/importing/lazy-import-dialog';
import { Action } from '../../../operator/kit/action';
import { Dialog } from '../../../operator/kit/dialog';
import { saveDocument } from '../../../operator/kit/library';
import { useEntries } from '../library/drills';
import { StartForm } from './start-form';

const KINDS = ['plan'] as const;
const NO_WEEKS = msg('This list has no weeks. Give it a Week column, or a heading such as “Week 1” above each.');

/** `take` puts a syllabus on the shelf, and `dialog` then asks for its first date. */
export function useSyllabus(
  surroundings: Surroundings,
  onDone?: () => void,
): { take(reading: Reading, name: string): boolean; dialog: ReactNode } {
  const [courseId, setCourseId] = useState<string | null>(null);
  const close = (): void => setCourseId(null);
  return {
    take(reading, name) {
      const id = newId();
      saveDocument(courseShelf, id, courseFrom(reading, name, surroundings));
      setCourseId(id);
      return true;
    },
    dialog: courseId && (
      <Dialog title={t('Start a course')} onClose={close}>
        <StartForm courseId={courseId} onDone={() => [close(), onDone?.()]} />
      </Dialog>
    ),
  };
}

export function SyllabusAction({ heads }: { heads: number }): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  const library = useEntries().map(({ drill }) => drill.block);
  const surroundings = { guests: useAnswer({ type: 'listGuests' }) ?? [], library, heads };
  const { take, dialog } = useSyllabus(surroundings);
  function asTaken(reading: Reading): Reading {
    const { taken } = planFrom(withHomework(reading), '', surroundings);
    return weeksIn(reading).length > 0 ? taken : { ...taken, refusal: taken.refusal ?? t(NO_WEEKS) };
  }
  return (
    <>
      <Action label={t('Import a syllabus')} onPress={() => setIsOpen(true)} />
      {isOpen && (
        <ImportDialog
          title={t('Import a syllabus')}
          kinds={KINDS}
          asTaken={asTaken}
          isInLibrary={libraryFinder(library)}
          onImport={take}
          onClose={() => setIsOpen(false)}
        />
      )}
      {dialog}
    </>
  );
}
