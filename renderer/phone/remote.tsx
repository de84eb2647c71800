import { type ReactNode, useState } from 'react';
import type { PhoneView } from '../../shared/protocol';
import { Digits } from '../components/digits';
import { ask, Line, PhoneScreen, TapButton } from './kit';

type RemoteView = Extract<PhoneView, { role: 'remote' }>;
type Offers = NonNullable<RemoteView['summary']>['offers'];

function CatchUp({ offers, onDone }: { offers: Offers; onDone(): void }): ReactNode {
  return (
    <div className="seat-choice">
      <h1>Catch up</h1>
      {offers.map(({ title, detail }) => (
        <button
          key={title}
          type="button"
          className="tap offer"
          onClick={() => ask({ type: 'takeOffer', title }).then(onDone)}
        >
          <strong>{title}</strong> {detail}
        </button>
      ))}
      <div className="seat-names">
        <TapButton label="Leave it as it is" onTap={onDone} />
      </div>
    </div>
  );
}

export function Remote({ view: { transport, summary } }: { view: RemoteView }): ReactNode {
  const [isCatchingUp, setIsCatchingUp] = useState(false);
  const { go, undo, isHeld } = transport;
  const offers = summary?.offers ?? [];
  return (
    <>
      {isCatchingUp && offers.length > 0 ? (
        <CatchUp offers={offers} onDone={() => setIsCatchingUp(false)} />
      ) : (
        <PhoneScreen
          corner="Remote"
          aside={
            <span className={summary?.outlook?.isLate ? 'remote-late' : 'line-hint'}>{summary?.outlook?.text}</span>
          }
          actions={
            <>
              {summary && (
                <TapButton
                  label="−30 s"
                  isDisabled={!summary.timer}
                  onTap={() => ask({ type: 'addTime', seconds: -30 })}
                />
              )}
              {summary && (
                <TapButton
                  label="+1 min"
                  isDisabled={!summary.timer}
                  onTap={() => ask({ type: 'addTime', seconds: 60 })}
                />
              )}
              {offers.length > 0 && <TapButton label="Catch up" onTap={() => setIsCatchingUp(true)} />}
              {go !== null && (
                <TapButton label={`GO · ${go}`} look="go" onTap={() => ask({ type: 'go', target: go })} />
              )}
            </>
          }
        >
          <span className="remote-title">
            <Line as="big">{isHeld ? 'On Hold' : (summary?.title ?? 'Nothing is running')}</Line>
          </span>
          <Line as="hint">{summary?.detail}</Line>
          {summary?.timer && (
            <Line as="clock">
              <Digits timer={summary.timer} />
            </Line>
          )}
          {summary?.notes && <Line as="lead">{summary.notes}</Line>}
          {summary?.next && <Line as="hint">Next: {summary.next}</Line>}
        </PhoneScreen>
      )}
      <div className="phone-foot">
        <TapButton label={undo ? `Undo “${undo}”` : 'Undo'} isDisabled={!undo} onTap={() => ask({ type: 'undo' })} />
        <TapButton label="Hold" look="danger" onTap={() => ask({ type: 'hold' })} />
      </div>
    </>
  );
}
