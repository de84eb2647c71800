import { type ReactNode, useState } from 'react';
import { type Message, msg, t } from '../../../shared/words/words';
import { useSignal } from '../../link/signal';
import { Section } from '../kit/console';
import { Dialog } from '../kit/dialog';
import { bindings, capOf, useKey } from '../kit/keys';
import './dialogs.css';

const ALWAYS: [keys: Message, label: Message][] = [
  [msg('Space, →, Page Down|keys'), msg('GO: the one next thing')],
  [msg('←, Page Up, Ctrl or ⌘ + Z|keys'), msg('Undo. With Shift, redo')],
  [msg('Esc, F5|keys'), msg('Hold: everything stops')],
  [msg('B, full stop|keys'), msg('Blackout')],
  [msg('F11, double-click|keys'), msg('In the audience window: fill the screen')],
  [msg('Tab, then Enter|keys'), msg('Press any button')],
];

function Keys({ rows }: { rows: [string, string][] }): ReactNode {
  return (
    <dl className="keys-list">
      {rows.map(([keys, label]) => (
        <div key={keys}>
          <dt className="key-cap">{keys}</dt>
          <dd>{label}</dd>
        </div>
      ))}
    </dl>
  );
}

export function KeysList(): ReactNode {
  const now = new Map(useSignal(bindings).map(({ key, label }) => [capOf(key), label]));
  return (
    <>
      <Section title={t('Always, in either window')}>
        <Keys rows={ALWAYS.map(([keys, label]) => [t(keys), t(label)])} />
      </Section>
      <Section title={t('Just now|keys that work at present')}>
        <Keys rows={[...now].sort()} />
      </Section>
    </>
  );
}

/** Its key opens the list from any page. Its button is in Help. */
export function AllKeys(): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  useKey('?', t('All the keys'), () => setIsOpen(true));
  return (
    isOpen && (
      <Dialog title={t('All the keys')} isWide onClose={() => setIsOpen(false)}>
        <KeysList />
      </Dialog>
    )
  );
}
