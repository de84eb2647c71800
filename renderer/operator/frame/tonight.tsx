import type { ReactNode } from 'react';
import type { RunPlace } from '../../../shared/protocol/views';
import { t } from '../../../shared/words/words';
import { Action } from '../kit/action';
import { sendMove } from '../kit/feedback';
import { scrollable } from '../kit/focus';
import { Offers } from '../kit/offers';
import { PrivateNote } from '../kit/private-notes';
import { listed, RunningOrder } from '../kit/running-order';
import { Section } from '../kit/section';
import { useRunPlace } from '../kit/stage-view';
import './tonight.css';

/** Null once the run has ended, and while notes are given. */
function usePlaying(): RunPlace | null {
  const place = useRunPlace();
  return place && !place.keepsake && !place.notes.review ? place : null;
}

export function Tonight({ onPick }: { onPick: ((place: number) => void) | undefined }): ReactNode {
  const items = listed(usePlaying()?.order);
  if (items.length === 0) return null;
  return (
    <Section title={t('Tonight')}>
      <RunningOrder items={items} onPick={onPick} />
    </Section>
  );
}

export function UpNext(): ReactNode {
  const place = usePlaying();
  if (!place || (!place.next && place.order.length === 0)) return null;
  return (
    <Section title={t('Up next')}>
      <div className="tile up-next">
        <strong className="clamped" dir="auto">
          {place.next?.title ?? t('The end')}
        </strong>
        {place.next?.detail && <p className="clamped hint">{place.next.detail}</p>}
      </div>
    </Section>
  );
}

/** During a game, the leader still has the block's reminders, the plan's own moves, and the way back to it. */
export function PlanTools(): ReactNode {
  const host = usePlaying()?.host;
  if (!host) return null;
  const { activity, summary, next } = host;
  return (
    <div className="run-tools plan-beside-game">
      {summary.notes && (
        <PrivateNote>
          <p className="host-notes" dir="auto" {...scrollable}>
            {summary.notes}
          </p>
        </PrivateNote>
      )}
      <Offers of={activity.id} except={['addTime', next?.command.type ?? '']} />
      {next && (
        <Action
          label={`${t('Leave the game')} · ${next.label}`}
          keyName="Z"
          look="quiet"
          onPress={() => sendMove(next.command, activity.id)}
        />
      )}
    </div>
  );
}
