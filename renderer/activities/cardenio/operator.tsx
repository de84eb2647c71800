import type { ReactNode } from 'react';
import type { StoredSetup } from '../../../shared/activities/cardenio/setup';
import type { OperatorView } from '../../../shared/activities/cardenio/views/operator';
import { formatDuration, MINUTE } from '../../../shared/util/time';
import { t } from '../../../shared/words/words';
import { useNow } from '../../link/clock';
import { Bars, Console, Section } from '../../operator/kit/console';
import { useViewBehindForms } from '../../operator/kit/dialog';
import type { OperatorScreens } from '../screens';
import { Interval, Opening, Vote } from './console/between-scenes';
import { Afterwards, Epilogue } from './console/epilogue';
import { Playing } from './console/playing';
import { SetupForm } from './setup/setup-form';
import './console/console.css';

function StageTime({ view }: { view: OperatorView }): ReactNode {
  const now = useNow(view.scene?.clock.start ?? 0);
  const bars = view.players
    .map(({ id, name, stageTime, onSince }) => ({
      id,
      name,
      amount: stageTime + (onSince === null ? 0 : Math.max(0, now - onSince)),
    }))
    .sort((a, b) => a.amount - b.amount);
  return <Bars leastScale={10 * MINUTE} bars={bars.map((bar) => ({ ...bar, figure: formatDuration(bar.amount) }))} />;
}

const PRESENT = {
  setup: Opening,
  interval: Interval,
  finalCall: Interval,
  scene: Playing,
  final: Playing,
  vote: Vote,
  epilogue: Epilogue,
  curtain: Epilogue,
};

function CardenioConsole({ view }: { view: OperatorView }): ReactNode {
  const present = useViewBehindForms(view);
  const Present = PRESENT[present.phase];
  return (
    <Console
      ahead={
        <Section title={t('Time on stage')}>
          <StageTime view={view} />
        </Section>
      }
    >
      <Present view={present} />
    </Console>
  );
}

export const screens: OperatorScreens<StoredSetup, OperatorView> = {
  Setup: SetupForm,
  Console: CardenioConsole,
  Afterwards,
};
