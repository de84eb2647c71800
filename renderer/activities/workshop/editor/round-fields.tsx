import type { ReactNode } from 'react';
import { changePartners, inTurn, together } from '../../../../shared/activities/workshop/plan/blocks';
import { BOUNDS } from '../../../../shared/activities/workshop/plan/bounds';
import type { DrillBlock, DrillStep, TurnsBlock } from '../../../../shared/activities/workshop/plan/plan';
import { groupWord } from '../../../../shared/activities/workshop/plan/wording';
import { unique } from '../../../../shared/util/lists';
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
        label="Groups"
        value={String(block.groupSize)}
        options={sizes.map((size) => ({ value: String(size), label: groupWord(size) }))}
        onChange={(size) => change({ groupSize: Number(size) })}
      />
      <LengthField label="Time to explain" mayBeNone {...field('explainSeconds')} />
    </>
  );
}

const ROLES = optionsOf({ all: 'All play', lead: 'One leads', change: 'New partners' });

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
      <legend>Steps in each round</legend>
      {stepFields.map((field, place) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a step is its place in the round
        <div key={place} className="step-fields">
          <TextField label={`Step ${place + 1}`} hidesLabel maxLength={BOUNDS.title} {...field('title')} />
          <LengthField label={`Length of step ${place + 1}`} hidesLabel {...field('seconds')} />
          <SelectField label={`In step ${place + 1}`} hidesLabel options={ROLES} {...field('role')} />
          <Action
            label="Remove"
            look="quiet"
            fullName={`Remove step ${place + 1}`}
            isDisabled={steps.length === 1}
            onPress={() => change({ steps: steps.filter((_, index) => index !== place) })}
          />
        </div>
      ))}
      <div className="row">
        <Action label="Add a step" look="quiet" isDisabled={isFull} onPress={() => add(together(60))} />
        {groupSize > 1 && steps.every(({ role }) => role !== 'change') && (
          <Action
            label="Add a change of partners"
            look="quiet"
            isDisabled={isFull}
            onPress={() => add(changePartners)}
          />
        )}
        {steps.length === 1 && (
          <Action
            label="Make it A leads, B leads"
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
        <NumberField label="Rounds" min={1} max={BOUNDS.rounds} {...field('rounds')} />
        {block.rounds > 1 && <NumberField label="% of last round" min={10} max={100} {...field('roundPercent')} />}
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
        {heads === 0 && <NumberField label="Turns" min={1} max={BOUNDS.rounds} {...field('turns')} />}
      </div>
      <div className="small-fields">
        <LengthField label="Play" {...field('playSeconds')} />
        <LengthField label="Feedback" mayBeNone {...field('notesSeconds')} />
        <LengthField label="Changeover" mayBeNone {...field('changeSeconds')} />
      </div>
    </>
  );
}
