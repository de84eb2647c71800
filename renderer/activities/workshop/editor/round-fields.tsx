import type { ReactNode } from 'react';
import { changePartners, inTurn, STEP_TITLES, together } from '../../../../shared/activities/workshop/plan/blocks';
import { BOUNDS } from '../../../../shared/activities/workshop/plan/bounds';
import type { DrillBlock, DrillStep, TurnsBlock } from '../../../../shared/activities/workshop/plan/plan';
import { groupWord } from '../../../../shared/activities/workshop/plan/wording';
import { unique } from '../../../../shared/util/lists';
import { t } from '../../../../shared/words/words';
import { Action } from '../../../operator/kit/action';
import { fieldsOf, NumberField, optionsOf, SelectField, TextField } from '../../../operator/kit/fields/fields';
import { LengthField } from '../../../operator/kit/fields/length-field';

export interface BlockProps<Block> {
  block: Block;
  change(changes: Partial<Block>): void;
}

type Start = Pick<DrillBlock, 'groupSize' | 'explainSeconds'>;

const SIZES = Array.from({ length: 13 }, (_, size) => size);

function StartFields({ block, change, fewest }: BlockProps<Start> & { fewest: number }): ReactNode {
  const sizes = unique([...SIZES.slice(fewest), block.groupSize]);
  const field = fieldsOf(block, change);
  return (
    <>
      <SelectField
        label={t('Groups')}
        value={String(block.groupSize)}
        options={sizes.map((size) => ({ value: String(size), label: groupWord(size) }))}
        onChange={(size) => change({ groupSize: Number(size) })}
      />
      <LengthField label={t('Time to explain')} mayBeNone {...field('explainSeconds')} />
    </>
  );
}

const roleOptions = () => optionsOf({ all: t('All play'), lead: t('One leads'), change: t('New partners') });

function Steps({ block: { steps, groupSize }, change }: BlockProps<DrillBlock>): ReactNode {
  const stepFields = steps.map((step, place) =>
    fieldsOf(step, (changes) =>
      change({ steps: steps.map((one, index) => (index === place ? { ...one, ...changes } : one)) }),
    ),
  );
  const add = (step: DrillStep): void => change({ steps: [...steps, step] });
  const isFull = steps.length >= BOUNDS.steps;
  return (
    <fieldset className="field">
      <legend>{t('Steps in each round')}</legend>
      {stepFields.map((field, place) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a step is its place in the round
        <div key={place} className="step-fields">
          <TextField
            label={t('Step {number}', { number: place + 1 })}
            hidesLabel
            maxLength={BOUNDS.title}
            {...field('title')}
          />
          <LengthField label={t('Length of step {number}', { number: place + 1 })} hidesLabel {...field('seconds')} />
          <SelectField
            label={t('In step {number}', { number: place + 1 })}
            hidesLabel
            options={roleOptions()}
            {...field('role')}
          />
          <Action
            label={t('Remove')}
            look="quiet"
            fullName={t('Remove step {number}', { number: place + 1 })}
            isDisabled={steps.length === 1}
            onPress={() => change({ steps: steps.filter((_, index) => index !== place) })}
          />
        </div>
      ))}
      <div className="row">
        <Action label={t('Add a step')} look="quiet" isDisabled={isFull} onPress={() => add(together(60))} />
        {groupSize > 1 && steps.every(({ role }) => role !== 'change') && (
          <Action
            label={t('Add a change of partners')}
            look="quiet"
            isDisabled={isFull}
            onPress={() => add(changePartners())}
          />
        )}
        {steps.length === 1 && (
          <Action
            label={t('Make it A leads, B leads')}
            look="quiet"
            onPress={() => change({ groupSize: 2, steps: inTurn(90) })}
          />
        )}
      </div>
    </fieldset>
  );
}

export function DrillFields({ block, change }: BlockProps<DrillBlock>): ReactNode {
  const field = fieldsOf(block, change);
  return (
    <>
      <div className="small-fields">
        <StartFields block={block} change={change} fewest={0} />
        <NumberField label={t('Rounds')} min={1} max={BOUNDS.rounds} {...field('rounds')} />
        {block.rounds > 1 && <NumberField label={t('% of last round')} min={10} max={100} {...field('roundPercent')} />}
      </div>
      <Steps block={block} change={change} />
    </>
  );
}

export function TurnsFields({ block, change, heads }: BlockProps<TurnsBlock> & { heads: number }): ReactNode {
  const field = fieldsOf(block, change);
  return (
    <>
      <div className="small-fields">
        <StartFields block={block} change={change} fewest={1} />
        {heads === 0 && <NumberField label={t('Turns')} min={1} max={BOUNDS.rounds} {...field('turns')} />}
      </div>
      <div className="small-fields">
        <LengthField label={t(STEP_TITLES.play)} {...field('playSeconds')} />
        <LengthField label={t('Feedback')} mayBeNone {...field('notesSeconds')} />
        <LengthField label={t('Changeover')} mayBeNone {...field('changeSeconds')} />
      </div>
    </>
  );
}
