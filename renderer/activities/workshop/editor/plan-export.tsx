import { type ReactNode, useState } from 'react';
import { withTurnsFor } from '../../../../shared/activities/workshop/groups/who-plays';
import { titleOf } from '../../../../shared/activities/workshop/plan/blocks';
import { coachingLines } from '../../../../shared/activities/workshop/plan/coaching';
import type { Block, Plan } from '../../../../shared/activities/workshop/plan/plan';
import { leftOutOfCsv, planToCsv } from '../../../../shared/activities/workshop/plan/plan-csv';
import { giveWord, shapeOf } from '../../../../shared/activities/workshop/plan/wording';
import { isTimed } from '../../../../shared/activities/workshop/timing/lengths';
import { timetableOf } from '../../../../shared/activities/workshop/timing/timetable';
import type { Guest } from '../../../../shared/engine/activity';
import { asShared } from '../../../../shared/library/privacy';
import { lengthText } from '../../../../shared/util/time';
import { t } from '../../../../shared/words/words';
import { shownTime, usersHours } from '../../../components/shown-time';
import { sendQuery, useAnswer } from '../../../operator/archive/queries';
import { ReminderChoice, SaveAction } from '../../../operator/archive/share-action';
import { Action } from '../../../operator/kit/action';
import { downloadFile } from '../../../operator/kit/paper/download';
import { Page, PrintActions } from '../../../operator/kit/paper/print';
import type { OpenPlan } from './use-plan';
import { useHeadsIn } from './who-plays';
import './printed-plan.css';

interface Props {
  draft: OpenPlan;
  heads: number;
  guests: Guest[];
}

interface PrintProps extends Pick<Props, 'guests'> {
  plan: Plan;
  headsIn(block: Block): number;
  hasNotes: boolean;
}

function PrintedPlan({ plan, headsIn, guests, hasNotes }: PrintProps): ReactNode {
  const { starts, lengths, remarks, total } = timetableOf(withTurnsFor(plan, headsIn), 0, usersHours());
  return (
    <Page
      title={plan.name || t('Plan|noun')}
      subtitle={plan.finishTime ? t('{total} · finish by {time}', { total, time: shownTime(plan.finishTime) }) : total}
    >
      <table className="printed-plan" data-long={plan.blocks.length > 10 || undefined}>
        <tbody>
          {plan.blocks.map((block, index) => (
            <tr key={block.id} data-kind={block.kind}>
              <td className="digits">{starts[index]}</td>
              <td>
                <bdi className="printed-title">{titleOf(block, guests)}</bdi>{' '}
                <small>{shapeOf(block, headsIn(block), guests)}</small>
                <p dir="auto">{block.words}</p>
                {hasNotes && (
                  <p dir="auto">
                    <i>{block.notes}</i> <small>{coachingLines(block).join(' ')}</small>
                  </p>
                )}
              </td>
              <td className="digits">
                {isTimed(block) && lengthText(lengths[index] ?? 0)}
                <p>
                  <small>{remarks[index]?.text || giveWord(block)}</small>
                </p>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </Page>
  );
}

export function PlanExport({ draft, heads, guests }: Props): ReactNode {
  const { id: planId, data: plan, shelf, origin } = draft;
  const [hasReminders, setHasReminders] = useState(false);
  const inLibrary = { kind: shelf.kind, id: planId };
  const reminders = useAnswer({ type: 'findReminders', ...inLibrary }) ?? [];
  const headsIn = useHeadsIn()(planId);
  const leftOut = leftOutOfCsv(plan);
  const name = plan.name.trim() || t('Plan|noun');
  /** With copies of its games, since a spreadsheet may be read on another computer. */
  async function exportCsv(): Promise<void> {
    const whole = await sendQuery({ type: 'takeCopies', data: asShared(shelf, plan, { hasReminders }), hasReminders });
    if (whole) downloadFile(`${name}.csv`, planToCsv(whole as Plan, guests, heads));
  }
  return (
    <>
      <ReminderChoice reminders={reminders} value={hasReminders} onChange={setHasReminders} />
      <PrintActions
        name={name}
        pages={() => <PrintedPlan plan={plan} headsIn={headsIn} guests={guests} hasNotes={hasReminders} />}
      />
      <div className="panel">
        <p className="hint">
          {t('For a spreadsheet.')}{' '}
          {leftOut.length === 0 ? (
            t('Import reads it back as a plan.')
          ) : (
            <span className="problem">{t('It leaves out {leftOut}.', { leftOut: leftOut.join('; ') })}</span>
          )}
        </p>
        <Action label={t('Export as CSV')} isDisabled={plan.blocks.length === 0} onPress={exportCsv} />
      </div>
      {origin === 'own' && (
        <div className="panel">
          <p className="hint">{t('For a colleague who has Make Haste.')}</p>
          <SaveAction label={t('Share as a file')} command={{ type: 'packDocument', ...inLibrary, hasReminders }} />
        </div>
      )}
    </>
  );
}
