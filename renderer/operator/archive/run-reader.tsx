import { lazy, type ReactNode, Suspense, useState } from 'react';
import type { RunDetail } from '../../../shared/archive/answers';
import { noteSections } from '../../../shared/archive/notes';
import type { Keepsake, KeepsakeSection } from '../../../shared/engine/keepsake';
import { formatDuration } from '../../../shared/util/time';
import { t } from '../../../shared/words/words';
import { shownTime } from '../../components/shown-time';
import { KeepsakeSections } from '../../keepsake/sheet';
import { Action, ConfirmAction } from '../kit/action';
import { send } from '../kit/feedback';
import { SelectField } from '../kit/fields/fields';
import { KeepsakeActions, KeepsakeSheet } from '../kit/paper/keepsake';
import { PagesAction } from '../notes/pages-action';
import { dayAndTimeOf, dayOf } from './dates';
import { useAnswer } from './queries';

const RunRecording = lazy(() => import('../recording/run-recording'));

function remarksOf({ notes, scenes, breaches }: RunDetail): KeepsakeSection[] {
  const rows = breaches.map(({ wall, text, during }) => ({ lead: shownTime(wall), text, aside: during }));
  return [...noteSections(notes, scenes, shownTime), { heading: t('Rules set aside'), layout: 'list', rows }];
}

/** Notes are kept off the other keepsakes, which get handed round, and have a sheet of their own. */
function sheetsOf(run: RunDetail): Keepsake[] {
  const day = dayOf(run.startedAt);
  const dated = run.keepsakes.map((keepsake) => ({ ...keepsake, subtitle: `${keepsake.subtitle} · ${day}` }));
  const notes = { kind: t('Notes|feedback'), title: run.title, subtitle: day, sections: remarksOf(run) };
  return run.notes.length + run.breaches.length > 0 ? [...dated, notes] : dated;
}

function RunActions({ run, onDeleted }: { run: RunDetail; onDeleted(): void }): ReactNode {
  if (run.isDeleted) {
    return (
      <>
        <Action label={t('Put it back')} look="primary" onPress={() => send({ type: 'restoreRun', run: run.id })} />
        <ConfirmAction
          label={t('Delete for good')}
          look="danger"
          title={t('Delete it for good?')}
          yes={t('Delete for good')}
          no={t('Keep it')}
          onYes={() => send({ type: 'eraseRun', run: run.id })}
        >
          {t(
            'This cannot be undone, and any recording goes with it. Backups that were made before it was deleted still hold it.',
          )}
        </ConfirmAction>
      </>
    );
  }

  return (
    <>
      <Action
        label={run.isFinished ? t('Reopen') : t('Resume')}
        keyName="R"
        look={run.isFinished ? undefined : 'primary'}
        onPress={() => send({ type: 'resume', run: run.id })}
      />
      <PagesAction run={run.id} />
      <Action
        label={t('Delete')}
        keyName="D"
        onPress={async () => (await send({ type: 'deleteRun', run: run.id })) && onDeleted()}
      />
    </>
  );
}

/** One run: what can be done with it, its keepsakes and its notes. */
export function RunReader({ id, onDeleted }: { id: string; onDeleted(): void }): ReactNode {
  const run = useAnswer({ type: 'readRun', run: id });
  const recording = useAnswer({ type: 'readRecording', run: id });
  const [place, setPlace] = useState(0);
  if (!run) return null;
  const sheets = sheetsOf(run);
  const sheet = sheets[place];
  return (
    <>
      <div className="panel">
        <p>
          {run.activity} · {dayAndTimeOf(run.startedAt)} · {formatDuration(run.length)}
          {!run.isFinished && ` · ${t('Unfinished|run')}`}
        </p>
        <RunActions run={run} onDeleted={onDeleted} />
      </div>
      <Suspense>{recording && <RunRecording run={run} recording={recording} />}</Suspense>
      {sheet ? (
        <>
          <div className="row archive-keep">
            {sheets.length > 1 && (
              <SelectField
                label={t('Keepsake')}
                hidesLabel
                value={String(place)}
                options={sheets.map(({ kind }, index) => ({ value: String(index), label: kind }))}
                onChange={(value) => setPlace(Number(value))}
              />
            )}
            <KeepsakeActions keepsake={sheet} />
          </div>
          <KeepsakeSheet keepsake={sheet} />
        </>
      ) : (
        <p className="problem">{t('This version of Make Haste cannot make a keepsake of this run.')}</p>
      )}
      {place < run.keepsakes.length && (
        <div className="keepsake">
          <KeepsakeSections sections={remarksOf(run)} />
        </div>
      )}
    </>
  );
}
