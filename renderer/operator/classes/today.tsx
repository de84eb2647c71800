import type { ReactNode } from 'react';
import { weeksOf } from '../../../shared/classes/weeks';
import type { Troupe } from '../../../shared/documents/troupe';
import { studentsAmong } from '../../../shared/people/companions';
import { t } from '../../../shared/words/words';
import { Action } from '../kit/action';
import { send } from '../kit/feedback';
import { useShelf } from '../kit/library';
import { useToday } from './use-today';

/** Each class that has a week today, one press from its set-up. */
export function Today(): ReactNode {
  const today = useToday();
  const plans = useShelf<{ name: string }>({ kind: 'plan' });
  const classes = useShelf<Troupe>({ kind: 'troupe' }).flatMap(({ id, data }) =>
    weeksOf(data.course).flatMap((week) => (week.day === today ? { ...data, ...week, troupe: id } : [])),
  );
  if (classes.length === 0) return null;
  return (
    <section className="today" aria-label={t('Today')}>
      <h2 className="eyebrow">{t('Today')}</h2>
      {classes.map(({ troupe, name, number, planId, people }, place) => (
        <Action
          key={troupe}
          label={t('{name}: week {number}', { name: name.trim() || t('Unnamed'), number })}
          detail={[
            plans.find(({ id }) => id === planId)?.data.name,
            people.length > 0 &&
              t('{count, plural, one {# person} other {# people}}', { count: studentsAmong(people).length }),
          ]
            .filter(Boolean)
            .join(' · ')}
          keyName={place === 0 ? 'W' : undefined}
          onPress={() => send({ type: 'setUpWeek', troupe, planId })}
        />
      ))}
    </section>
  );
}
