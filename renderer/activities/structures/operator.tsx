import { type ReactNode, useState } from 'react';
import type { StoredSetup } from '../../../shared/activities/structures/setup';
import type { OperatorView } from '../../../shared/activities/structures/views/operator';
import { t } from '../../../shared/words/words';
import { Bars, Console, Section } from '../../operator/kit/console';
import type { OperatorScreens } from '../screens';
import { PlayedForm, PlayedScenes } from './console/order';
import { Present } from './console/present';
import { SetupForm } from './setup/setup-form';
import './console/console.css';

function StructuresConsole({ view }: { view: OperatorView }): ReactNode {
  const { players } = view;
  const [open, setOpen] = useState<number | null>(null);
  const bars = players.map(({ id, name, turns }) => ({ id, name, amount: turns, figure: `${turns}` }));
  return (
    <Console
      onPick={setOpen}
      evening={
        view.played.length > 0 && (
          <p className="hint">{t('Click a scene to say who played it, and what it was about.')}</p>
        )
      }
      ahead={
        <Section title={t('Scenes played')}>
          <Bars bars={bars} leastScale={4} />
        </Section>
      }
    >
      <Present view={view} />
      <PlayedForm key={open} view={view} place={open} onDone={() => setOpen(null)} />
    </Console>
  );
}

export const screens: OperatorScreens<StoredSetup, OperatorView> = {
  Setup: SetupForm,
  Console: StructuresConsole,
  Afterwards: PlayedScenes,
};
