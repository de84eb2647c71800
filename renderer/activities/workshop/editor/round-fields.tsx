import type { ReactNode } from 'react';
import { changePartners, inTurn, together } from '../../../../shared/activities/workshop/plan/blocks';
import { BOUNDS } from '../../../../shared/activities/workshop/plan/bounds';
import type { DrillBlock, DrillStep, TurnsBlock } from '../../../../shared/activities/workshop/plan/plan';
import { groupWord } from '../../../../shared/activities/workshop/plan/wording';
import { unique } from '../../../../shared/util/lists';
import { Action } from '../../../operator/kit/action';
import { NumberField, optionsOf, SelectField, TextField } from '../../../operator/kit/fields/fields';
import { LengthField } from '../../../operator/kit/fields/length-field';

interface Props<Block> {
  block: Block;
  change(changes: Partial<Block>): void;
}

const SIZES = Array.from({ length: 13 }, (_, size) => size);

function StartFields({
  block,
  change,
}: {
  block: DrillBlock | TurnsBlock;
  change(changes: { groupSize?: number; explainSeconds?: number }): void;
}): ReactNode {
  const sizes = unique([...SIZES.slice(block.kind === 'turns' ? 1 : 0), block.groupSize]);
  return (
    <>
      <SelectField
        label="Groups"
        value={String(block.groupSize)}
        options={sizes.map((size) => ({ value: String(size), label: groupWord(size) }))}
        onChange={(size) => change({ groupSize: Number(size) })}
      />
      <LengthField
        label="Time to explain"
        mayBeNone
        value={block.explainSeconds}
        onChange={(explainSeconds) => change({ explainSeconds })}
      />
    </>
  );
}

const ROLES = optionsOf({ all: 'All play', lead: 'One leads', change: 'New partners' });

function Steps({ block: { steps, groupSize }, change }: Props<DrillBlock>): ReactNode {
  const changeStep = (place: number, changes: Partial<DrillStep>): void =>
    change({ steps: steps.map((step, index) => (index === place ? { ...step, ...changes } : step)) });
  const add = (step: DrillStep): void => change({ steps: [...steps, step] });
  const isFull = steps.length >= BOUNDS.steps;
  return (
    <fieldset className="field">
      <legend>Steps in each round</legend>
      {steps.map(({ title, seconds, role }, place) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a step is its place in the round
        <div key={place} className="step-fields">
          <TextField
            label={`Step ${place + 1}`}
            hidesLabel
            maxLength={BOUNDS.title}
            value={title}
            onChange={(text) => changeStep(place, { title: text })}
          />
          <LengthField
            label={`Length of step ${place + 1}`}
            hidesLabel
            value={seconds}
            onChange={(length) => changeStep(place, { seconds: length })}
          />
          <SelectField
            label={`In step ${place + 1}`}
            hidesLabel
            value={role}
            options={ROLES}
            onChange={(chosen) => changeStep(place, { role: chosen })}
          />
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

export function DrillFields({ block, change }: Props<DrillBlock>): ReactNode {
  return (
    <>
      <div className="small-fields">
        <StartFields block={block} change={change} />
        <NumberField
          label="Rounds"
          min={1}
          max={BOUNDS.rounds}
          value={block.rounds}
          onChange={(rounds) => change({ rounds })}
        />
        {block.rounds > 1 && (
          <NumberField
            label="% of last round"
            min={10}
            max={100}
            value={block.roundPercent}
            onChange={(roundPercent) => change({ roundPercent })}
          />
        )}
      </div>
      <Steps block={block} change={change} />
    </>
  );
}

export function TurnsFields({ block, change, heads }: Props<TurnsBlock> & { heads: number }): ReactNode {
  return (
    <>
      <div className="small-fields">
        <StartFields block={block} change={change} />
        {heads === 0 && (
          <NumberField
            label="Turns"
            min={1}
            max={BOUNDS.rounds}
            value={block.turns}
            onChange={(turns) => change({ turns })}
          />
        )}
      </div>
      <div className="small-fields">
        <LengthField label="Play" value={block.playSeconds} onChange={(playSeconds) => change({ playSeconds })} />
        <LengthField
          label="Feedback"
          mayBeNone
          value={block.notesSeconds}
          onChange={(notesSeconds) => change({ notesSeconds })}
        />
        <LengthField
          label="Changeover"
          mayBeNone
          value={block.changeSeconds}
          onChange={(changeSeconds) => change({ changeSeconds })}
        />
      </div>
    </>
  );
}
