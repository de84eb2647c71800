import type { ReactNode } from 'react';
import type { StoredSetup } from '../../../shared/activities/structures/setup';
import type { OperatorView } from '../../../shared/activities/structures/views/operator';
import { Bars, Console, Section, Tile } from '../../operator/kit/console';
import type { OperatorScreens } from '../screens';
import { Order } from './console/order';
import { Present, recalled } from './console/present';
import { SetupForm } from './setup/setup-form';
import './console/console.css';

function StructuresConsole({ view }: { view: OperatorView }): ReactNode {
  const { next, players } = view;
  const bars = players.map(({ id, name, turns }) => ({ id, name, amount: turns, figure: `${turns}` }));
  return (
    <Console
      evening={<Order view={view} />}
      ahead={
        <>
          <Section title="Up next">
            <div className="next-beat">
              <Tile title={next?.title ?? 'The end'} detail={next && (recalled(next.returnsTo) || next.words)} />
            </div>
          </Section>
          <Section title="Scenes played">
            <Bars bars={bars} leastScale={4} />
          </Section>
        </>
      }
    >
      <Present view={view} />
    </Console>
  );
}

export const screens: OperatorScreens<StoredSetup, OperatorView> = {
  Setup: SetupForm,
  Console: StructuresConsole,
  Afterwards: Order,
};
