import type { ReactNode } from 'react';
import type { StageCommand } from '../../../shared/protocol/commands';
import type { RemoteView } from '../../../shared/protocol/views';
import { t } from '../../../shared/words/words';
import { useHandsFreeSwitch } from '../../components/hands-free-switch';
import { send, TapButton } from '../kit';
import type { PageProps } from './pages';

export function GoButton({ view: { transport } }: { view: RemoteView }): ReactNode {
  const { go, step } = transport;
  return step !== null && <TapButton label={`GO · ${go}`} look="go" onTap={() => send({ type: 'go', target: step })} />;
}

export function BackButton({ open }: Pick<PageProps, 'open'>): ReactNode {
  return <TapButton label={t('Back|go back')} onTap={() => open(null)} />;
}

type CommandProps = Pick<PageProps, 'open'> & { label: string; command: StageCommand };

/** Sends its command, and goes back to the main screen. */
export function CommandButton({ label, command, open }: CommandProps): ReactNode {
  function sendAndClose(): void {
    open(null);
    void send(command);
  }
  return <TapButton label={label} onTap={sendAndClose} />;
}

export const whoIsHere = ({ people, standIns }: RemoteView): string =>
  t('Who is here · {count}', { count: people.filter(({ isHere }) => isHere).length + standIns.length });

export function PeopleButton({ view, open }: Omit<PageProps, 'choose'>): ReactNode {
  return <TapButton label={whoIsHere(view)} onTap={() => open('people')} />;
}

export function HandsFreeSwitch({ view: { handsFree } }: { view: RemoteView }): ReactNode {
  const [isOn, set] = useHandsFreeSwitch(handsFree.isOn, send);
  return (
    <label className="tap remote-switch">
      <input type="checkbox" checked={isOn} onChange={() => set(!isOn)} />
      {t('Everyone is playing')}
    </label>
  );
}
