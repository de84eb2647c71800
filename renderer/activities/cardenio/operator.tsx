import type { ReactNode } from 'react';
import type { StoredSetup } from '../../../shared/activities/cardenio/setup';
import type { OperatorView } from '../../../shared/activities/cardenio/views/operator';
import { listOf } from '../../../shared/util/text';
import { formatDuration, MINUTE } from '../../../shared/util/time';
import { useNow } from '../../link/clock';
import { Bars, Console, RunningOrder, Section, Tile } from '../../operator/kit/console';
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

function UpNext({ view: { phase, coming, wings } }: { view: OperatorView }): ReactNode {
  if (phase === 'epilogue') return <Tile title="Curtain call" detail="Who played whom" />;
  if (wings.length > 0)
    return (
      <Tile
        title="Waiting in the wings"
        detail={listOf(wings.map(({ character, player }) => `${character} (${player})`))}
      />
    );
  if (phase === 'final' || phase === 'finalCall')
    return <Tile title="Epilogue" detail="Each player remembers one line" />;
  if (!coming) return <Tile title="The Final Scene" detail="If more than half agree" />;
  // The scene that is about to start is in the middle of the screen already.
  if (phase === 'interval') return <Tile title={coming.title} detail="GO starts its clock, once all are in place" />;
  const holder = coming.roles.find(({ isHolder }) => isHolder)?.player ?? 'Nobody';
  return (
    <div className="up-next">
      <Tile title={coming.card} detail={`${listOf(coming.roles.map(({ player }) => player))} · ${holder} holds`} />
    </div>
  );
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
      evening={
        <Section title="Tonight">
          <RunningOrder items={view.evening} />
        </Section>
      }
      ahead={
        <>
          <Section title="Up next">
            <UpNext view={view} />
          </Section>
          <Section title="Time on stage">
            <StageTime view={view} />
          </Section>
        </>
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
