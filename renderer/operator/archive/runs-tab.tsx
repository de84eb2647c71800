import { type ReactNode, useState } from 'react';
import type { RunRow } from '../../../shared/archive/answers';
import { msg, t } from '../../../shared/words/words';
import { rich } from '../../components/rich';
import { Action } from '../kit/action';
import { send } from '../kit/feedback';
import { SelectField, TextField } from '../kit/fields/fields';
import { useStageView } from '../kit/stage-view';
import { dayAndTimeOf } from './dates';
import { useAnswer } from './queries';
import { RunReader } from './run-reader';
import { Nothing, TwoPanes } from './two-panes';

const PAGE = 40;
const EVERYTHING = 'everything';
const DELETED = 'deleted';

function RunButton({ row, isOpen, onOpen }: { row: RunRow; isOpen: boolean; onOpen(): void }): ReactNode {
  return (
    <button type="button" className="button archive-run" data-look="quiet" aria-current={isOpen} onClick={onOpen}>
      <strong className="one-line">
        <bdi>{row.title}</bdi>
      </strong>
      <span className="hint">
        {row.activity} · {dayAndTimeOf(row.startedAt)}
        {!row.isFinished && <span className="archive-unfinished"> · {t('Unfinished|run')}</span>}
      </span>
    </button>
  );
}

function whyEmpty(words: string, shelf: string): string {
  if (words.trim()) return t('No run has all of those words.');
  if (shelf === DELETED) return t('Runs that you delete wait here, until you put them back or delete them for good.');
  return t('Nothing has been played yet. Every run will be kept here, finished or not.');
}

export function RunsTab(): ReactNode {
  const { place } = useStageView();
  const [words, setWords] = useState('');
  const [shelf, setShelf] = useState(EVERYTHING);
  const [most, setMost] = useState(PAGE);
  const [chosen, setChosen] = useState('');
  const [justDeleted, setJustDeleted] = useState<RunRow | null>(null);
  const isDeleted = shelf === DELETED;
  const activity = isDeleted || shelf === EVERYTHING ? null : shelf;
  const found = useAnswer({ type: 'findRuns', words, activity, isDeleted, most });
  const open = found?.rows.find(({ id }) => id === chosen) ?? found?.rows[0];
  const activities = place.at === 'home' ? place.activities : [];

  async function undelete({ id }: RunRow): Promise<void> {
    if (await send({ type: 'restoreRun', run: id })) setChosen(id);
    setJustDeleted(null);
  }

  const side = (
    <>
      <div className="archive-search">
        <TextField
          label={t('Search the Archive')}
          hidesLabel
          type="search"
          placeholder={t('Search any word')}
          maxLength={300}
          value={words}
          onChange={setWords}
        />
        <SelectField
          label={t('Show|which runs to list')}
          hidesLabel
          value={shelf}
          options={[
            { value: EVERYTHING, label: t('Everything') },
            ...activities.map(({ id, title, evening }) => ({ value: evening ?? id, label: title })),
            { value: DELETED, label: t('Deleted runs') },
          ]}
          onChange={(value) => {
            setShelf(value);
            setJustDeleted(null);
          }}
        />
      </div>
      {justDeleted && (
        <div className="panel" data-lit>
          <p>{rich(msg('“{title}” was deleted.'), { title: <bdi>{justDeleted.title}</bdi> })}</p>
          <Action label={t('Undo')} keyName="U" onPress={() => undelete(justDeleted)} />
        </div>
      )}
      <p className="eyebrow" role="status">
        {found ? t('{count, plural, one {# run} other {# runs}}', { count: found.total }) : t('Looking…')}
      </p>
      <ul>
        {found?.rows.map((row) => (
          <li key={row.id}>
            <RunButton row={row} isOpen={row === open} onOpen={() => setChosen(row.id)} />
          </li>
        ))}
      </ul>
      {found && found.total > found.rows.length && (
        <Action label={t('Show more')} onPress={() => setMost(most + PAGE)} />
      )}
      {found?.problems.slice(0, 5).map((problem) => (
        <p key={problem} className="problem">
          {t('{problem} It has been left as it is.', { problem })}
        </p>
      ))}
    </>
  );
  return (
    <TwoPanes side={side}>
      {open && <RunReader key={open.id} id={open.id} onDeleted={() => setJustDeleted(open)} />}
      {found && !open && <Nothing>{whyEmpty(words, shelf)}</Nothing>}
    </TwoPanes>
  );
}
