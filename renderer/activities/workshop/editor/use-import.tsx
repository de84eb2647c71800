import { type ReactNode, useState } from 'react';
import { withHomework } from '../../../../shared/activities/workshop/course/syllabus';
import { drillsFrom, planFrom } from '../../../../shared/activities/workshop/plan/from-reading';
import { libraryFinder } from '../../../../shared/activities/workshop/plan/guesses';
import type { Plan } from '../../../../shared/activities/workshop/plan/plan';
import { drillShelf } from '../../../../shared/activities/workshop/plan/shelves';
import { newcomerIds } from '../../../../shared/classes/newcomers';
import { FIRST_TROUPE, troupeFormat } from '../../../../shared/documents/troupe';
import type { Guest } from '../../../../shared/engine/activity';
import { deckFrom } from '../../../../shared/importing/deck';
import { type Reading, weeksIn } from '../../../../shared/importing/reading';
import { withNames } from '../../../../shared/people/names';
import { promptDeckShelf } from '../../../../shared/stagecraft/decks';
import { t } from '../../../../shared/words/words';
import { newId } from '../../../link/link';
import { useFileDrop } from '../../../operator/importing/file-drop';
import { ImportDialog } from '../../../operator/importing/lazy-import-dialog';
import { useListPaste } from '../../../operator/importing/list-paste';
import type { Source } from '../../../operator/importing/open';
import { notify, send } from '../../../operator/kit/feedback';
import { isDialogOpen } from '../../../operator/kit/focus';
import { useKey } from '../../../operator/kit/keys';
import { saveDocument } from '../../../operator/kit/library';
import { useTroupe } from '../../../operator/kit/troupe-shelf';
import { useSyllabus } from '../course/syllabus-action';
import { useEntries } from '../library/drills';

const KINDS = ['plan', 'drills', 'people', 'deck'] as const;

interface Props {
  guests: Guest[];
  heads: number;
  onPlan(plan: Plan): void;
}

/** Takes a list that is dropped or pasted anywhere on the page, or asked for by `open`. */
export function useImport({ guests, heads, onPlan }: Props): { open(): void; dialogs: ReactNode } {
  const [opened, setOpened] = useState<{ source?: Source } | null>(null);
  const { id: troupeId, troupe = FIRST_TROUPE } = useTroupe();
  const library = useEntries().map(({ drill }) => drill.block);
  const surroundings = { guests, library, heads };
  const syllabus = useSyllabus(surroundings, () => send({ type: 'openClass' }));
  function offer(source: Source): void {
    if (!isDialogOpen()) setOpened({ source });
  }
  useFileDrop(offer);
  useListPaste(offer);
  const open = (): void => setOpened({});
  useKey('L', t('Import'), open);

  /** Those whom the troupe knows already are ticked in, not added twice. */
  function takePeople({ items }: Reading): boolean {
    const names = items.map(({ title }) => title);
    const people = withNames(troupe.people, names, newcomerIds(troupe, newId));
    if (typeof people === 'string') {
      notify(people);
      return false;
    }
    saveDocument(troupeFormat, troupeId, { ...troupe, people });
    return true;
  }

  function asTaken(reading: Reading): Reading {
    if (reading.kind === 'people' || reading.kind === 'deck') return reading;
    if (reading.kind === 'drills') return drillsFrom(reading, '', library).taken;
    return planFrom(weeksIn(reading).length > 1 ? withHomework(reading) : reading, '', surroundings).taken;
  }

  function take(reading: Reading, name: string): boolean {
    if (reading.kind === 'people') return takePeople(reading);
    if (reading.kind === 'plan' && weeksIn(reading).length > 1) return syllabus.take(reading, name);
    if (reading.kind === 'plan') onPlan(planFrom(reading, name || t('Pasted plan'), surroundings).plan);
    else if (reading.kind === 'deck') {
      const deck = deckFrom(reading, name);
      saveDocument(promptDeckShelf, newId(), deck);
      notify(t('The deck “{name}” is ready for any game. Find it under Games.', { name: deck.name }));
    } else {
      for (const drill of drillsFrom(reading, name || t('Pasted drills'), library).drills)
        saveDocument(drillShelf, newId(), drill);
      notify(
        t('The library has {count, plural, one {# more drill} other {# more drills}}. Find them under “Add a drill”.', {
          count: reading.items.length,
        }),
      );
    }
    return true;
  }

  const dialogs = (
    <>
      {opened && (
        <ImportDialog
          title={t('Import a list')}
          kinds={KINDS}
          source={opened.source}
          asTaken={asTaken}
          isInLibrary={libraryFinder(library)}
          onImport={take}
          onClose={() => setOpened(null)}
        />
      )}
      {syllabus.dialog}
    </>
  );
  return { open, dialogs };
}
