import type { ReactNode } from 'react';
import { weeksOn } from '../../../shared/classes/weeks';
import type { Troupe } from '../../../shared/documents/troupe';
import { t } from '../../../shared/words/words';
import { Action } from '../kit/action';
import { send } from '../kit/feedback';
import { useShelf } from '../kit/library';
import { useToday } from './use-today';

/** Each class that has a week today, one press from its set-up. */
export function Today(): ReactNode {
  const today = useToday();
  const plans = useShelf<{ name: string }>({ kind: 'plan' });
  const classes = weeksOn(today, useShelf<Troupe>({ kind: 'troupe' }), plans);
  if (classes.length === 0) return null;
  return (
    <section className="today" aria-label={t('Today')}>
      <h2 className="eyebrow">{t('Today')}</h2>
      {classes.map(({ troupe, planId, label, detail }, place) => (
        <Action
          key={troupe}
          label={label}
          detail={detail}
          keyName={place === 0 ? 'W' : undefined}
          onPress={() => send({ type: 'setUpWeek', troupe, planId })}
        />
      ))}
    </section>
  );
}
