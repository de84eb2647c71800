import type { ReactNode } from 'react';
import type { StoredSetup } from '../../../../shared/activities/workshop/setup';
import { minutesOf } from '../../../../shared/activities/workshop/timetable';
import type { Guest } from '../../../../shared/engine/activity';
import { shownName } from '../../../../shared/library/shelf';
import { listOf } from '../../../../shared/util/text';
import { Action, DialogAction } from '../../../operator/kit/action';
import { send } from '../../../operator/kit/feedback';
import { TimerField } from '../../../operator/kit/timer-field';
import { useTroupe } from '../../../operator/kit/troupe-shelf';
import { MaterialPicker, MaterialTools } from '../../../operator/library/material-picker';
import { ShowAction } from '../../../operator/show/show-action';
import type { SetupProps } from '../../screens';
import { ImportAction } from './import-action';
import { PlanEditor } from './plan-editor';
import { PlanExport } from './plan-export';
import { type OpenPlan, usePlan } from './use-plan';
import { useHeadsIn } from './who-plays';

function PlanTools({ draft, heads, guests }: { draft: OpenPlan; heads: number; guests: Guest[] }): ReactNode {
  const { startTime, finishTime } = draft.data;
  return (
    <>
      <Action
        label="New plan"
        look="quiet"
        onPress={() => draft.create({ name: 'New plan', startTime, finishTime, blocks: [] }, 'New plan')}
      />
      <ImportAction guests={guests} heads={heads} onPlan={(imported) => draft.create(imported, 'Import a plan')} />
      <DialogAction label="Print" keyName="P" look="quiet" title="Print, export or share the plan">
        {() => <PlanExport draft={draft} heads={heads} guests={guests} />}
      </DialogAction>
      <DialogAction label="More" look="quiet" title={`The plan “${shownName(draft.shelf, draft.data)}”`}>
        {(close) => <MaterialTools material={draft} onUsed={close} />}
      </DialogAction>
      {(['Undo', 'Redo'] as const).map((label) => {
        const step = label === 'Undo' ? draft.undo : draft.redo;
        return (
          <Action
            key={label}
            label={label}
            fullName={`${label} ${step ? `“${step.label}”` : 'an edit'}`}
            look="quiet"
            isRepeatable
            isDisabled={!step}
            onPress={() => step?.apply()}
          />
        );
      })}
    </>
  );
}

function SharedPlan({ draft }: { draft: OpenPlan }): ReactNode {
  const others = listOf(draft.sharedWith);
  return (
    <div className="shared-plan">
      <p className="hint" role="status">
        {draft.copiesOnEdit
          ? `This is also the plan of ${others}, so your first change makes a copy.`
          : `Your changes are for ${others} too.`}
      </p>
      {draft.copiesOnEdit && <Action label="Change it for them too" look="quiet" onPress={draft.changeForAll} />}
    </div>
  );
}

type Props = SetupProps<StoredSetup> & { guests: Guest[] };

function ClassSetup({ guests, ...props }: Props): ReactNode {
  const { setup, onChange, players } = props;
  const draft = usePlan(props);
  const headsIn = useHeadsIn();
  const heads = players.length;
  const isPlan = setup.runs === 'plan';
  return (
    <div className="workshop-setup">
      <div className="plan-tools">
        <MaterialPicker
          material={draft}
          label="Plan"
          hidesLabel
          detailOf={({ id, data }) => `${minutesOf(id === draft.id ? draft.data : data, headsIn(id))} min`}
          none={{ label: 'No plan: a quick timer', isChosen: !isPlan, onChoose: () => onChange({ runs: 'timer' }) }}
          onChoose={(id) => (id === draft.id ? onChange({ runs: 'plan' }) : draft.choose(id, 'Choose a plan'))}
        />
        {isPlan && <PlanTools draft={draft} heads={heads} guests={guests} />}
        <ShowAction
          show={(isPlan ? draft.data.show : setup.show) ?? {}}
          onChange={(show) => (isPlan ? draft.edit('Change the show', { show }, 'show') : onChange({ show }))}
        />
      </div>
      {isPlan && draft.sharedWith.length > 0 && <SharedPlan draft={draft} />}
      {isPlan ? (
        <PlanEditor draft={draft} heads={heads} guests={guests} />
      ) : (
        <form
          className="quick-timer"
          onSubmit={(event) => {
            event.preventDefault();
            void send({ type: 'go' });
          }}
        >
          <TimerField value={setup.timer} onChange={(timer) => onChange({ timer })} />
        </form>
      )}
    </div>
  );
}

/** It starts afresh for each class, so that one's Undo or “Change it for them too” is not applied for another. */
export function SetupForm(props: Props): ReactNode {
  return <ClassSetup key={useTroupe().id} {...props} />;
}
