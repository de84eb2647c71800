import type { ReactNode } from 'react';
import type { Speech } from '../../shared/protocol/messages';
import { t } from '../../shared/words/words';
import { onMessage } from '../link/link';
import { createSignal, useSignal } from '../link/signal';

const latest = createSignal<Speech[]>([]);
onMessage('calls', ({ calls }) => latest.set(calls));

/** The voice's calls, for a screen reader. Each is a new element, so the same words twice are announced twice. */
export function SpokenCalls(): ReactNode {
  return (
    <div className="unseen" role="log" aria-label={t('Calls|spoken announcements')}>
      {useSignal(latest).map(({ id, text, language }) => (
        <p key={id} lang={language}>
          {text}
        </p>
      ))}
    </div>
  );
}
