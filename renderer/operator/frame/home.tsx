import { Fragment, lazy, type ReactNode, Suspense } from 'react';
import type { HomePlace, Status } from '../../../shared/protocol/views';
import { SCORE } from '../../../shared/show/score-view';
import { shownTime } from '../../components/shown-time';
import { openShare } from '../archive/open-share';
import { useFileDrop } from '../importing/file-drop';
import { Action, DialogAction, KeyCap } from '../kit/action';
import { send } from '../kit/feedback';
import { useKey } from '../kit/keys';
import { Preview } from './preview';
import { ScreenActions } from './screen-actions';
import './home.css';

const ArchivePage = lazy(() => import('../archive/archive-page'));
const TimerForm = lazy(async () => ({ default: (await import('../kit/fields/timer-field')).TimerForm }));
const IncomingDialog = lazy(() => import('../archive/incoming-dialog'));

interface PosterProps {
  title: string;
  tagline: string;
  keyName: string;
  onPress(): unknown;
}

function Poster({ title, tagline, keyName, onPress }: PosterProps): ReactNode {
  useKey(keyName, title, onPress);
  return (
    <button type="button" className="button poster" aria-keyshortcuts={keyName} onClick={() => onPress()}>
      <span>
        <strong>{title}</strong> <span className="hint">{tagline}</span>
      </span>
      <KeyCap name={keyName} />
    </button>
  );
}

interface HomeProps {
  place: HomePlace;
  status: Status;
}

function Foyer({ place: { activities, unfinished }, status }: HomeProps): ReactNode {
  const posters = activities.filter(({ id }) => id !== SCORE);
  const when =
    unfinished &&
    `${new Date(unfinished.startedAt).toLocaleDateString('en-GB', { weekday: 'long' })} ${shownTime(unfinished.startedAt)}`;
  return (
    <div className="home">
      <div className="stack home-choice">
        <h1>What shall we play?</h1>
        {unfinished && (
          <div className="panel" data-lit>
            <p>
              {unfinished.title}, begun {when}, is not finished.
            </p>
            <Action label="Pick it up again" keyName="R" onPress={() => send({ type: 'resume', run: unfinished.id })} />
          </div>
        )}
        <div className="posters">
          {posters.map(({ id, title, tagline, evening }, index) => (
            <Fragment key={title}>
              {index > 0 && Boolean(evening) !== Boolean(posters[index - 1]?.evening) && (
                <h2 className="eyebrow">{evening ? 'A whole evening' : 'One game'}</h2>
              )}
              <Poster
                title={title}
                tagline={tagline}
                keyName={String(index + 1)}
                onPress={() => send({ type: 'setUp', activity: id, evening })}
              />
            </Fragment>
          ))}
        </div>
        <div className="row">
          <DialogAction label="Quick timer" keyName="Q">
            {(close) => <TimerForm onStart={(timer) => send({ type: 'startTimer', ...timer })} onDone={close} />}
          </DialogAction>
          <Action label="Scoreboard" keyName="S" onPress={() => send({ type: 'setUp', activity: SCORE })} />
        </div>
      </div>
      <div className="stack">
        <Preview />
        <ScreenActions status={status} />
        <Poster
          title="Archive"
          tagline="Past runs, remembered lines, fairness and backups."
          keyName="A"
          onPress={() => send({ type: 'openArchive' })}
        />
      </div>
    </div>
  );
}

export function Home(props: HomeProps): ReactNode {
  const { isOpen, incoming } = props.place.archive;
  useFileDrop(openShare);
  return (
    <>
      {isOpen ? <ArchivePage /> : <Foyer {...props} />}
      <Suspense>{incoming && <IncomingDialog key={incoming.fileName} preview={incoming} />}</Suspense>
    </>
  );
}
