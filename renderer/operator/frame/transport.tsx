import type { ReactNode } from 'react';
import type { OperatorView } from '../../../shared/protocol/views';
import { t } from '../../../shared/words/words';
import type { TransportKey } from '../../components/transport-keys';
import { KeyCap } from '../kit/action';
import { BlackoutLineAction } from '../show/sound-tools';
import { sendTransport } from './keyboard';

interface ButtonProps {
  action: TransportKey;
  label: string;
  keyName: string;
  isDisabled?: boolean;
  isOn?: boolean;
}

function TransportButton({ action, label, keyName, isDisabled, isOn }: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      className={`button transport-${action}`}
      data-look={{ go: 'go', hold: 'danger' }[action as string]}
      disabled={isDisabled}
      aria-pressed={isOn}
      onClick={() => sendTransport(action)}
    >
      <span className="clamped">{label}</span>
      <KeyCap name={keyName} />
    </button>
  );
}

export function Transport({ view }: { view: OperatorView }): ReactNode {
  const { go, undo, redo, isHeld } = view.transport;
  return (
    <footer className="transport">
      {view.place.at === 'run' && (
        <>
          <TransportButton
            action="hold"
            label={isHeld ? t('On Hold') : t('Hold|pause the clock')}
            keyName="Esc"
            isOn={isHeld}
            isDisabled={go === null}
          />
          <TransportButton
            action="undo"
            label={undo ? t('Undo “{action}”', { action: undo }) : t('Undo')}
            keyName="←"
            isDisabled={!undo}
          />
          {redo && <TransportButton action="redo" label={t('Redo “{action}”', { action: redo })} keyName="⇧←" />}
        </>
      )}
      {go === null ? (
        <p className="transport-end">{t('That is the end.')}</p>
      ) : (
        <TransportButton action="go" label={`GO · ${go}`} keyName="Space" />
      )}
      {view.sound && view.place.at === 'run' && go !== null && <BlackoutLineAction />}
      <TransportButton action="blackout" label={t('Blackout')} keyName="B" isOn={view.room.isBlackout} />
    </footer>
  );
}
