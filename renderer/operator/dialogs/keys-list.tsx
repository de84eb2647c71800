import type { ReactNode } from 'react';
import { useSignal } from '../../link/signal';
import { Section } from '../kit/console';
import { bindings } from '../kit/keys';
import './dialogs.css';

const ALWAYS: [keys: string, label: string][] = [
  ['Space, →, Page Down', 'GO: the one next thing'],
  ['←, Page Up, Ctrl or ⌘ + Z', 'Undo. With Shift, redo'],
  ['Esc, F5', 'Hold: everything stops'],
  ['B, full stop', 'Blackout'],
  ['F11, double-click', 'In the audience window: fill the screen'],
  ['Tab, then Enter', 'Press any button'],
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
  const now = new Map(useSignal(bindings).map(({ key, label }) => [key, label]));
  return (
    <>
      <Section title="Always, in either window">
        <Keys rows={ALWAYS} />
      </Section>
      <Section title="Just now">
        <Keys rows={[...now].sort()} />
      </Section>
    </>
  );
}
