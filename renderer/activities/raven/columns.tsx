import type { ReactNode } from 'react';
import type { OperatorView } from '../../../shared/activities/raven/views/operator';
import type { OrderItem } from '../../../shared/engine/order';
import { t } from '../../../shared/words/words';
import { leftToRight } from '../../components/direction';
import { Section } from '../../operator/kit/console';
import { RunningOrder } from '../../operator/kit/running-order';

export function EveningColumn({ view: { lines, ring, mode, due, phase } }: { view: OperatorView }): ReactNode {
  if (phase === 'dealing' || mode === 'free') {
    return (
      <Section title={t('The ring, going left')}>
        <RunningOrder
          items={ring.map(({ name, role, title }) => ({
            title: name,
            status: 'ahead',
            detail: role === 'chorus' ? '' : title,
          }))}
        />
      </Section>
    );
  }
  const told = lines.map(
    ({ number, speaker, opener, text }): OrderItem => ({
      status: 'done',
      title: leftToRight(`${number} · ${speaker.name}`),
      detail: text || opener || '',
    }),
  );
  return (
    <Section title={t('The story')}>
      <RunningOrder
        items={[
          ...told,
          ...(due ? [{ title: leftToRight(`${lines.length + 1} · ${due.name}`), status: 'now' } as const] : []),
        ]}
      />
    </Section>
  );
}
