import { type ReactNode, useEffect, useRef, useState } from 'react';
import { asEvening } from '../../../../shared/activities/workshop/evenings';
import { eveningOf, type Plan } from '../../../../shared/activities/workshop/plan/plan';
import type { StoredSetup } from '../../../../shared/activities/workshop/setup';
import { minutesOf } from '../../../../shared/activities/workshop/timing/timetable';
import type { Guest } from '../../../../shared/engine/activity';
import { shownName } from '../../../../shared/library/shelf';
import { EVENING_IDS, EVENINGS, PLANNED } from '../../../../shared/show/evenings';
import { listOf } from '../../../../shared/util/text';
import { msg, t } from '../../../../shared/words/words';
import { Action, DialogAction } from '../../../operator/kit/action';
import { send } from '../../../operator/kit/feedback';
import { Choice } from '../../../operator/kit/fields/fields';
import { TimerField } from '../../../operator/kit/fields/timer-field';
import { useStageView } from '../../../operator/kit/stage-view';
import { useTroupe } from '../../../operator/kit/troupe-shelf';
import { MaterialPicker, MaterialTools } from '../../../operator/library/material-picker';
import { ShowAction } from '../../../operator/show/show-action';
import type { SetupProps } from '../../screens';
import { DraftForm } from '../teaching/draft-form';
import { ChosenPlan } from './chosen-plan';
import { PlanCards } from './plan-cards';
import { PlanEditor } from './plan-editor';
import { PlanExport } from './plan-export';
import { useImport } from './use-import';
import { type OpenPlan, usePlan } from './use-plan';
import { useHeadsIn } from './who-plays';

interface ToolProps {
  draft: OpenPlan;
  heads: number;
  guests: Guest[];
}

interface NewPlans {
  startBlank(): void;
  startImport(): void;
  dialogs: ReactNode;
}

/** What is made is of the same sort as the plan that is open. */
function useNewPlans({ draft, heads, guests }: ToolProps, onMade?: () => void): NewPlans {
  const { startTime, finishTime } = draft.data;
  function make(plan: Plan, label: string): void {
    draft.create({ ...plan, ...asEvening(eveningOf(draft.data), plan) }, label);
    onMade?.();
  }
  const { open, dialogs } = useImport({ guests, heads, onPlan: (plan) => make(plan, t('Import a plan')) });
  return {
    startBlank: () => make({ name: t('New plan'), startTime, finishTime, blocks: [] }, t('New plan')),
    startImport: open,
    dialogs,
  };
}

function Choosing({ onEdit, ...tools }: ToolProps & { onEdit(): void }): ReactNode {
  const { draft, guests } = tools;
  const { startBlank, startImport, dialogs } = useNewPlans(tools, onEdit);
  return (
    <ChosenPlan draft={draft} guests={guests}>
      <DialogAction label={t('Choose or make a plan')} keyName="C" title={t('Choose a plan')}>
        {(close) => (
          <>
            <PlanCards draft={draft} guests={guests} onChosen={close} />
            <h3 className="eyebrow">{t('Or make one')}</h3>
            <div className="row">
              {eveningOf(draft.data) === 'workshop' && (
                <DialogAction label={t('Draft a lesson')} isWide>
                  <DraftForm onPlan={(plan) => [draft.create(plan, t('Draft a lesson')), close()]} />
                </DialogAction>
              )}
              <Action label={t('Import')} onPress={() => [close(), startImport()]} />
              <Action label={t('New plan')} onPress={startBlank} />
            </div>
          </>
        )}
      </DialogAction>
      <Action label={t('Edit the plan')} keyName="E" onPress={onEdit} />
      {dialogs}
    </ChosenPlan>
  );
}

const HISTORY = {
  undo: { label: msg('Undo'), named: msg('Undo “{edit}”'), unnamed: msg('Undo an edit') },
  redo: { label: msg('Redo'), named: msg('Redo “{edit}”'), unnamed: msg('Redo an edit') },
};

function PlanTools({ draft, heads, guests }: ToolProps): ReactNode {
  const { startBlank, startImport, dialogs } = useNewPlans({ draft, heads, guests });
  return (
    <>
      <Action label={t('New|plan')} fullName={t('New plan')} onPress={startBlank} />
      <Action label={t('Import')} onPress={startImport} />
      {dialogs}
      <DialogAction label={t('Print')} keyName="P" look="quiet" title={t('Print, export or share the plan')}>
        <PlanExport draft={draft} heads={heads} guests={guests} />
      </DialogAction>
      <DialogAction
        label={t('More')}
        look="quiet"
        title={t('The plan “{name}”', { name: shownName(draft.shelf, draft.data) })}
      >
        {(close) => (
          <>
            <MaterialTools material={draft} onUsed={close} />
            <Choice
              label={t('Listed under')}
              value={eveningOf(draft.data)}
              options={EVENING_IDS.map((value) => ({ value, label: t(EVENINGS[value].title) }))}
              onChange={(evening) => draft.edit(t('Change the sort of plan'), asEvening(evening, draft.data))}
            />
          </>
        )}
      </DialogAction>
      {(['undo', 'redo'] as const).map((way) => {
        const [step, { label, named, unnamed }] = [draft[way], HISTORY[way]];
        return (
          <Action
            key={way}
            label={t(label)}
            fullName={step ? t(named, { edit: step.label }) : t(unnamed)}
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
    <div className="strip shared-plan">
      <p className="hint" role="status">
        {draft.copiesOnEdit
          ? t('This is also the plan of {classes}, so your first change makes a copy.', { classes: others })
          : t('Your changes are for {classes} too.', { classes: others })}
      </p>
      {draft.copiesOnEdit && <Action label={t('Change it for them too')} look="quiet" onPress={draft.changeForAll} />}
    </div>
  );
}

type Props = SetupProps<StoredSetup> & { guests: Guest[] };

function ClassSetup({
  guests,
  isEditing,
  onEditing,
  ...props
}: Props & { isEditing: boolean; onEditing(isEditing: boolean): void }): ReactNode {
  const { setup, onChange, players } = props;
  const draft = usePlan(props);
  const headsIn = useHeadsIn();
  const heads = players.length;
  const isPlan = setup.runs === 'plan';
  if (isPlan && !isEditing)
    return <Choosing draft={draft} heads={heads} guests={guests} onEdit={() => onEditing(true)} />;
  return (
    <div className="workshop-setup">
      <div className="strip plan-tools">
        {isPlan && <Action label={t('Back')} fullName={t('Back to the plans')} onPress={() => onEditing(false)} />}
        <MaterialPicker
          material={draft}
          label={t('Plan|noun')}
          hidesLabel
          detailOf={({ id, data }) =>
            t('{minutes} min', { minutes: minutesOf(id === draft.id ? draft.data : data, headsIn(id)) })
          }
          none={{ label: t('No plan: a quick timer'), isChosen: !isPlan, onChoose: () => onChange({ runs: 'timer' }) }}
          onChoose={(id) => (id === draft.id ? onChange({ runs: 'plan' }) : draft.choose(id, t('Choose a plan')))}
        />
        {isPlan && <PlanTools draft={draft} heads={heads} guests={guests} />}
        <ShowAction
          show={(isPlan ? draft.data.show : setup.show) ?? {}}
          onChange={(show) => (isPlan ? draft.edit(t('Change the show'), { show }, 'show') : onChange({ show }))}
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

/** Another class brings its own plan, which may be of another sort than the one that is being set up. */
function useSameEvening(): void {
  const view = useStageView();
  const troupe = view.settings.troupe;
  const evening = view.place.at === 'setup' ? view.place.activity.evening : undefined;
  const last = useRef({ troupe, evening });
  useEffect(() => {
    const before = last.current;
    last.current = { troupe, evening };
    if (troupe !== before.troupe && evening !== before.evening)
      void send({ type: 'setUp', activity: PLANNED, evening: before.evening });
  }, [troupe, evening]);
}

/** It starts afresh for each class, so that one's Undo or “Change it for them too” is not applied for another. */
export function SetupForm(props: Props): ReactNode {
  const [isEditing, setIsEditing] = useState(false);
  useSameEvening();
  return <ClassSetup key={useTroupe().id} {...props} isEditing={isEditing} onEditing={setIsEditing} />;
}
