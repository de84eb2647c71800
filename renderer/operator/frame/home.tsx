import { Fragment, lazy, type ReactNode, Suspense } from 'react';
import type { HomePlace } from '../../../shared/protocol/views';
import { SCORE } from '../../../shared/show/score-view';
import { locale, t } from '../../../shared/words/words';
import { shownTime } from '../../components/shown-time';
import { openShare } from '../archive/open-share';
import { Today } from '../classes/today';
import { useFileDrop } from '../importing/file-drop';
import { Action, type ActionProps, DialogAction } from '../kit/action';
import { send } from '../kit/feedback';
import { Preview } from './preview';
import { NextScreenStep } from './screen-actions';
import './home.css';

const ArchivePage = lazy(() => import('../archive/archive-page'));
const ClassPage = lazy(() => import('../classes/class-page'));
const TimerForm = lazy(async () => ({ default: (await import('../kit/fields/timer-field')).TimerForm }));
const IncomingDialog = lazy(() => import('../archive/incoming-dialog'));

function Poster({ tagline, ...action }: ActionProps & { tagline: string }): ReactNode {
  return (
    <Action {...action} className="poster">
      <span>
        <strong>{action.label}</strong> <span className="hint">{tagline}</span>
      </span>
    </Action>
  );
}

function Foyer({ activities, unfinished }: HomePlace): ReactNode {
  const posters = activities.filter(({ id }) => id !== SCORE);

  return (
    <div className="home">
      <div className="stack home-choice">
        <h1>{t('What shall we play?')}</h1>
        {unfinished && (
          <div className="panel" data-lit>
            <p>
              {t('{title}, begun {weekday} {time}, is not finished.', {
                title: unfinished.title,
                weekday: new Date(unfinished.startedAt).toLocaleDateString(locale(), { weekday: 'long' }),
                time: shownTime(unfinished.startedAt),
              })}
            </p>
            <Action
              label={t('Pick it up again')}
              keyName="R"
              onPress={() => send({ type: 'resume', run: unfinished.id })}
            />
          </div>
        )}
        <div className="posters">
          {posters.map(({ id, title, tagline, evening }, index) => (
            <Fragment key={evening ?? id}>
              {index > 0 && Boolean(evening) !== Boolean(posters[index - 1]?.evening) && (
                <h2 className="eyebrow">{evening ? t('A whole evening') : t('One game')}</h2>
              )}
              <Poster
                label={title}
                tagline={tagline}
                keyName={String(index + 1)}
                onPress={() => send({ type: 'setUp', activity: id, evening })}
              />
            </Fragment>
          ))}
        </div>
        <div className="row">
          <DialogAction label={t('Quick timer')} keyName="Q">
            {(close) => <TimerForm onStart={(timer) => send({ type: 'startTimer', ...timer })} onDone={close} />}
          </DialogAction>
          <Action label={t('Scoreboard')} keyName="S" onPress={() => send({ type: 'setUp', activity: SCORE })} />
        </div>
      </div>
      <div className="stack">
        <Today />
        <Preview />
        <NextScreenStep />
        <div className="home-places">
          <Action label={t('Classes')} keyName="C" onPress={() => send({ type: 'openClass' })} />
          <Action label={t('Archive')} keyName="A" onPress={() => send({ type: 'openArchive' })} />
        </div>
      </div>
    </div>
  );
}

export function Home({ place }: { place: HomePlace }): ReactNode {
  const { isOpen, isClass, incoming } = place.archive;
  useFileDrop(openShare);
  return (
    <>
      {isOpen && (isClass ? <ClassPage /> : <ArchivePage />)}
      {!isOpen && <Foyer {...place} />}
      <Suspense>{incoming && <IncomingDialog key={incoming.fileName} preview={incoming} />}</Suspense>
    </>
  );
}
