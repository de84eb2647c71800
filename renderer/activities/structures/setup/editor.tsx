import { dequal } from 'dequal';
import { type ClipboardEvent, type ReactNode, useMemo, useState } from 'react';
import { titleOf } from '../../../../shared/activities/structures/beats';
import { withBeatChanged } from '../../../../shared/activities/structures/editing/beat-changes';
import {
  readTitles,
  roomProblem,
  withBeatBack,
  withoutBeat,
} from '../../../../shared/activities/structures/editing/beat-list';
import { beatProblem } from '../../../../shared/activities/structures/problems';
import { type Beat, beatSchema, type Structure } from '../../../../shared/activities/structures/structure';
import { withCopies } from '../../../../shared/library/copies';
import type { Player } from '../../../../shared/people/roster';
import { promptDeckShelf } from '../../../../shared/stagecraft/decks';
import { phrasesShelf } from '../../../../shared/stagecraft/phrases';
import { LONGEST_NAME } from '../../../../shared/util/limits';
import { insertedAt, movedBefore, patchById } from '../../../../shared/util/lists';
import { freeName, nameKey } from '../../../../shared/util/text';
import { t } from '../../../../shared/words/words';
import { newId } from '../../../link/link';
import { Action, DialogAction } from '../../../operator/kit/action';
import { Dialog } from '../../../operator/kit/dialog';
import { notify } from '../../../operator/kit/feedback';
import { MoveActions, placeOfChosen, Sortable } from '../../../operator/kit/fields/sortable';
import { useLibrary } from '../../../operator/kit/library';
import { PutBackAction } from '../../../operator/library/bin';
import { useUndoKeys } from '../../../operator/library/edit-history';
import { savingHint } from '../../../operator/library/material-picker';
import type { Material } from '../../../operator/library/use-material';
import { BeatForm } from './beat-form';
import { WordsField } from './parts';
import { Preview } from './preview';
import { AboutForm, PasteForm, pastedList } from './structure-forms';
import './editor.css';

/** So many fit without a second scrollbar. */
const BEATS_TO_A_PAGE = 12;

interface Props {
  structures: Material<Structure>;
  players: Player[];
  /** It has just been made, and wants a name. */
  isNew: boolean;
  onClose(): void;
}

function Head({ structures, isNew, onClose }: Omit<Props, 'players'>): ReactNode {
  const { data: structure, all, origin, edit, undo, redo } = structures;
  const namesakes = all.filter((one) => one.origin === origin && nameKey(one.data.name) === nameKey(structure.name));
  const isShared = namesakes.length > 1;
  return (
    <div className="editor-head">
      <WordsField
        label={t('Name of the game')}
        hidesLabel
        placeholder={t('Name of the game')}
        maxLength={LONGEST_NAME}
        takesFocus={isNew}
        value={structure.name}
        onChange={(name) => edit(t('Rename it'), { name }, 'name')}
      />
      <DialogAction label={t('Describe it')} hasDone>
        <AboutForm structures={structures} />
      </DialogAction>
      <p className={isShared ? 'problem' : 'hint'}>
        {isShared ? t('Another game has this name.') : savingHint(structures)}
      </p>
      <Action label={t('Undo')} isRepeatable isDisabled={!undo} onPress={() => undo?.apply()} />
      <Action label={t('Redo')} isRepeatable isDisabled={!redo} onPress={() => redo?.apply()} />
      <Action label={t('Done')} look="primary" onPress={onClose} />
    </div>
  );
}

export default function Editor({ players, ...props }: Props): ReactNode {
  const { data, edit } = props.structures;
  const library = useLibrary();
  const structure = useMemo(() => withCopies(data, [promptDeckShelf], library), [data, library]);
  const previewed = useMemo(() => withCopies(structure, [phrasesShelf], library), [structure, library]);
  const { beats, removed = [] } = structure;
  const [chosenId, setChosenId] = useState<string>();
  const [addedId, setAddedId] = useState<string>();
  const [isPasting, setIsPasting] = useState(false);
  const place = placeOfChosen(beats, chosenId);
  const chosen = beats[place];
  const problemAt = (index: number): string | null => beatProblem(structure, index, players.length);
  useUndoKeys(props.structures, 1);

  function hasRoom(): boolean {
    const problem = roomProblem(beats.length + 1);
    if (problem) notify(problem);
    return !problem;
  }

  function choose(id: string | undefined): void {
    setChosenId(id);
    setAddedId(undefined);
  }

  function add(label: string, beat: Partial<Beat>): void {
    if (!hasRoom()) return;
    const added = beatSchema.parse({ ...beat, id: newId() });
    edit(label, { beats: insertedAt(beats, place + 1, [added]) });
    setChosenId(added.id);
    setAddedId(added.id);
  }

  // A list takes the place of an untouched beat, such as a new structure's first.
  const others = beats.filter((beat) => beat !== chosen || !dequal(beat, beatSchema.parse({ id: beat.id })));
  function addTitles(titles: string[]): void {
    const added = titles.map((title) => beatSchema.parse({ id: newId(), title }));
    edit(t('Paste beats'), { beats: insertedAt(others, others.length < beats.length ? place : place + 1, added) });
    choose(added[0]?.id);
  }

  function takeList(event: ClipboardEvent): void {
    const text = event.clipboardData.getData('text');
    if (readTitles(text).titles.length < 2) return;
    event.preventDefault();
    pastedList.set(text);
    setIsPasting(true);
  }

  function move(id: string, before: string | null): void {
    edit(t('Move a beat'), { beats: movedBefore(beats, id, before) });
    choose(id);
  }

  function change(beat: Beat, changes: Partial<Beat>, field?: string): void {
    const changed = patchById(beats, beat.id, withBeatChanged(beat, changes));
    edit(t('Change a beat'), { beats: changed }, field && `${beat.id} ${field}`);
  }

  function remove(beat: Beat): void {
    edit(t('Remove a beat'), withoutBeat(structure, beat));
    choose((beats[place + 1] ?? beats[place - 1])?.id);
  }

  function putBack(id: string): void {
    if (!hasRoom()) return;
    edit(t('Put a beat back'), withBeatBack(structure, id));
    choose(id);
  }

  return (
    <Dialog title={t('Edit the game')} onClose={props.onClose}>
      <div className="structure-editor">
        <Head {...props} />
        <div className="beat-list">
          <div className="halves">
            <Action label={t('Add a beat')} onPress={() => add(t('Add a beat'), {})} />
            <Action label={t('Paste a list')} onPress={() => setIsPasting(true)} />
          </div>
          <Sortable
            label={t('Beats')}
            pageSize={BEATS_TO_A_PAGE}
            rows={beats.map((beat, index) => ({ id: beat.id, title: titleOf(beat), index }))}
            chosen={chosen?.id}
            onChoose={choose}
            onMove={move}
          >
            {({ title, index }) => (
              <>
                <span className="digits hint">{index + 1}</span>
                <bdi className="row-title">{title}</bdi>
                {problemAt(index) && <span className="problem">{t('Check|this beat has a problem')}</span>}
              </>
            )}
          </Sortable>
          {removed.length > 0 && (
            <PutBackAction
              label={t('Put a beat back')}
              items={removed.map(({ beat }) => ({ id: beat.id, name: titleOf(beat) }))}
              onPutBack={putBack}
            />
          )}
        </div>
        <section className="beat-panel" aria-label={t('The chosen beat')}>
          {chosen ? (
            <>
              <div className="beat-tools">
                <h3 className="eyebrow">{t('Beat {number}', { number: place + 1 })}</h3>
                <MoveActions rows={beats} place={place} onMove={move} />
                <Action
                  label={t('Copy the beat')}
                  look="quiet"
                  onPress={() =>
                    add(t('Copy a beat'), { ...chosen, title: freeName(titleOf(chosen), beats.map(titleOf)) })
                  }
                />
                <Action label={t('Remove the beat')} look="quiet" onPress={() => remove(chosen)} />
              </div>
              <div className="beat-title" onPaste={takeList}>
                <WordsField
                  key={chosen.id}
                  label={t('Title')}
                  hidesLabel
                  placeholder={t('A title is all that a beat needs')}
                  maxLength={LONGEST_NAME}
                  takesFocus={chosen.id === addedId}
                  value={chosen.title}
                  onChange={(title) => change(chosen, { title }, 'title')}
                />
              </div>
              <BeatForm
                key={chosen.id}
                structure={structure}
                beat={chosen}
                onChange={(...args) => change(chosen, ...args)}
              />
            </>
          ) : (
            <p className="hint">
              {t('A structure is a list of beats: its scenes, games and rounds. Add one, or paste a list.')}
            </p>
          )}
        </section>
        <div className="beat-preview">
          <Preview structure={previewed} place={place} players={players} />
          <p className="beat-problem problem" role="status">
            {problemAt(place)}
          </p>
        </div>
      </div>
      {isPasting && (
        <Dialog title={t('Paste a list')} onClose={() => setIsPasting(false)}>
          <PasteForm beats={others.length} onTitles={addTitles} onDone={() => setIsPasting(false)} />
        </Dialog>
      )}
    </Dialog>
  );
}
