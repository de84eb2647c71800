import { type ReactNode, useState } from 'react';
import { readTitles, roomProblem } from '../../../../shared/activities/structures/editing/beat-list';
import { LONGEST_NOTE, MOST_MINUTES, type Structure } from '../../../../shared/activities/structures/structure';
import { LONGEST_CARD } from '../../../../shared/util/limits';
import { t } from '../../../../shared/words/words';
import { createSignal, useSignal } from '../../../link/signal';
import { Form } from '../../../operator/kit/dialog';
import { Choice, fieldsOf, NumberField, optionsOf } from '../../../operator/kit/fields/fields';
import { LeaningFields } from '../../../operator/library/leaning-fields';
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
    <Form submit={t('Add these beats')} onSubmit={take} onDone={onDone}>
      <WordsField label={t('Titles, a line to each beat')} rows={9} takesFocus value={text} onChange={pastedList.set} />
      <p className="problem" role="alert">
        {problem}
      </p>
    </Form>
  );
}

export function AboutForm({ structures }: { structures: Material<Structure> }): ReactNode {
  const { data: structure, edit } = structures;
  const change = (changes: Partial<Structure>): void =>
    void edit(t('Change the description'), changes, Object.keys(changes).join());
  const field = fieldsOf(structure, change);
  return (
    <>
      <WordsField
        label={t('In one line')}
        hint={t('For the list, and the title that the room sees.')}
        maxLength={LONGEST_CARD}
        {...field('about')}
      />
      <WordsField
        label={t('How to play, a line to each point')}
        rows={6}
        maxLength={LONGEST_NOTE}
        {...field('howToPlay')}
      />
      <div className="halves">
        <Choice
          label={t('Kind')}
          value={structure.form}
          options={optionsOf({ short: t('Short form'), long: t('Long form') })}
          onChange={(form) => change({ form })}
        />
        <NumberField label={t('Minutes to allow in a plan')} min={1} max={MOST_MINUTES} {...field('minutes')} />
      </div>
      <LeaningFields value={structure} onChange={change} />
    </>
  );
}
