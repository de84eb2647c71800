import { type ReactNode, useEffect } from 'react';
import { SHOWN_KINDS, shownKind } from '../../../../shared/activities/workshop/plan/talks';
import { backAtText } from '../../../../shared/activities/workshop/plan/wording';
import { t } from '../../../../shared/words/words';
import { usersHours } from '../../../components/shown-time';
import { preloadOperatorScreens } from '../../../operator/activity-screens';
import { Console, Headline, Tile } from '../../../operator/kit/console';
import { scrollable } from '../../../operator/kit/focus';
import { PrivateNote } from '../../../operator/kit/private-notes';
import { Groups, namesIn } from '../groups';
import { Finish } from './catch-up';
import { LiveActions } from './live-actions';
import type { ViewProps } from './send-move';

function Present({ view: { phase, title, present, notes, people } }: ViewProps): ReactNode {
  if (!present) {
    return (
      <>
        <Headline eyebrow={t('Ready to begin')} title={title} />
        <p className="present-body hint">
          {people.length > 0 && `${t('{count} here.|how many people', { count: people.length })} `}
          {t(
            'GO opens the first block. Steps and rounds then run by themselves, and each block waits for you at its end.',
          )}
        </p>
      </>
    );
  }
  const { kind, count, step, backAt, timer, groups, turn, words, shape } = present;
  const doing =
    { explaining: t('Instructions'), overtime: t('Time is up') }[phase as string] ??
    (backAt ? backAtText(backAt, usersHours()) : step);
  return (
    <>
      <Headline
        eyebrow={[count || t(SHOWN_KINDS[shownKind(kind)]), doing].filter(Boolean).join(' · ')}
        title={present.title}
        timer={phase === 'untimed' ? null : timer}
        isUrgent={phase === 'warned' || phase === 'overtime'}
      />
      <div className="present-body" {...scrollable}>
        {notes && (
          <PrivateNote>
            <p className="panel leader-notes" dir="auto">
              {notes}
            </p>
          </PrivateNote>
        )}
        {groups.length > 0 && <Groups className="console-groups" groups={groups} isNumbered={kind === 'turns'} />}
        {groups.length === 0 && (turn?.on || turn?.next) && (
          <div className="halves">
            {turn.on && <Tile title={namesIn(turn.on)} detail={t('On now')} isLit />}
            {turn.next && <Tile title={namesIn(turn.next)} detail={t('Next')} />}
          </div>
        )}
        {words && (
          <p className="room-words" dir="auto">
            {words}
          </p>
        )}
        {shape && <p className="hint">{shape}</p>}
      </div>
    </>
  );
}

export function WorkshopConsole({ view }: ViewProps): ReactNode {
  useEffect(preloadOperatorScreens, []);
  return (
    <Console ahead={!view.isQuickTimer && <Finish view={view} />}>
      <Present view={view} />
      <LiveActions view={view} />
    </Console>
  );
}
