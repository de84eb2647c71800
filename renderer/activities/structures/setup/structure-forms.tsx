import { type ReactNode, useState } from 'react';
import { readTitles, roomProblem } from '../../../../shared/activities/structures/editing/beat-list';
import { LONGEST_NOTE, MOST_MINUTES, type Structure } from '../../../../shared/activities/structures/structure';
import { LONGEST_CARD } from '../../../../shared/util/limits';
import { createSignal, useSignal } from '../../../link/signal';
import { DoneRow } from '../../../operator/kit/action';
import { Form } from '../../../operator/kit/dialog';
import { Choice, NumberField, optionsOf } from '../../../operator/kit/fields/fields';
import type { Material } from '../../../operator/library/use-material';
import { WordsField } from './parts';

/** It outlives its dialog, so that closing that loses nothing. */
export const pastedList = createSignal('');

interface PasteProps {
  /** How many beats there are already. */
  beats: number;
  onTitles(titles: string[]): void;
  onDone(): void;
}

export function PasteForm({ beats, onTitles, onDone }: PasteProps): ReactNode {
  const text = useSignal(pastedList);
  const [problem, setProblem] = useState<string | null>(null);
  async function take(): Promise<boolean> {
    const list = readTitles(text);
    const obstacle = list.problem ?? roomProblem(beats + list.titles.length);
    setProblem(obstacle);
    if (obstacle) return false;
    onTitles(list.titles);
    pastedList.set('');
    return true;
  }
  return (
    <Form submit="Add these beats" onSubmit={take} onDone={onDone}>
      <WordsField label="Titles, a line to each beat" rows={9} takesFocus value={text} onChange={pastedList.set} />
      <p className="problem" role="alert">
        {problem}
      </p>
    </Form>
  );
}

export function AboutForm({ structures, onDone }: { structures: Material<Structure>; onDone(): void }): ReactNode {
  const { data: structure, edit } = structures;
  const change = (changes: Partial<Structure>): void =>
    void edit('Change the description', changes, Object.keys(changes).join());
  return (
    <>
      <WordsField
        label="In one line"
        hint="For the list, and the title that the room sees."
        maxLength={LONGEST_CARD}
        value={structure.about}
        onChange={(about) => change({ about })}
      />
      <WordsField
        label="How to play, a line to each point"
        rows={6}
        maxLength={LONGEST_NOTE}
        value={structure.howToPlay}
        onChange={(howToPlay) => change({ howToPlay })}
      />
      <div className="field-pair">
        <Choice
          label="Kind"
          value={structure.form}
          options={optionsOf({ short: 'Short form', long: 'Long form' })}
          onChange={(form) => change({ form })}
        />
        <NumberField
          label="Minutes to allow in a plan"
          min={1}
          max={MOST_MINUTES}
          value={structure.minutes}
          onChange={(minutes) => change({ minutes })}
        />
      </div>
      <DoneRow onDone={onDone} />
    </>
  );
}
