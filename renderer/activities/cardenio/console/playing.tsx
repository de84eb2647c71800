import type { ReactNode } from 'react';
import type { FightView } from '../../../../shared/activities/cardenio/views/audience';
import { Digits } from '../../../components/digits';
import { Headline, Section } from '../../../operator/kit/console';
import { OfferAction } from '../../../operator/kit/offers';
import { TimeActions } from '../../../operator/kit/time-actions';
import type { ViewProps } from './form-kit';
import { Moves } from './moves';
import { RoleTiles } from './role-tiles';
import { Sheepskin } from './sheepskin';

const IN_PANELS = ['nameFighters', 'endFight', 'turnLine', 'showPlace', 'addTime'];

function Fight({ fight: { stage, title, start } }: { fight: FightView }): ReactNode {
  const news = {
    fighting: 'The fighters agree who falls',
    mayFinish: '“Finish it” may be called',
    finishIt: 'Rock, paper, scissors',
  };
  return (
    <div className="panel fight-panel">
      <div>
        <strong>{title}</strong>
        <Digits timer={{ start, length: null }} />
        <p>{news[stage]}</p>
      </div>
      <OfferAction id="nameFighters" />
      <OfferAction id="endFight" />
    </div>
  );
}

export function Playing({ view }: ViewProps): ReactNode {
  const { scene, wrap, nextWave, fight, sheepskin } = view;
  if (!scene || !sheepskin) return null;
  const isOnLaptop = sheepskin.on === 'laptop';
  const countdown = wrap ?? nextWave;
  // GO makes these moves, so they need no button. After a jump to the last line GO skips the wrap, which then gets one.
  const leftToGo = ['sendInWave', ...(sheepskin.line === sheepskin.of && !nextWave ? [] : ['signalWrap'])];
  return (
    <>
      <Headline
        eyebrow={`${scene.title} · ${wrap ? 'Wrapping up' : 'Playing'}${view.isOutcomeOwed ? ' · No wedding or death yet' : ''}`}
        title={scene.card}
        timer={wrap ?? scene.clock}
        isUrgent={wrap !== null}
      />
      {!isOnLaptop && (
        <Section title={['On stage', ...scene.outcome].join(' · ')}>
          <RoleTiles roles={scene.roles} sheepskin={view.sheepskinName} />
        </Section>
      )}
      {fight && <Fight fight={fight} />}
      {(!fight || sheepskin.on !== 'paper') && (
        <Sheepskin {...sheepskin} name={view.sheepskinName} goTurns={view.options.carrier === 'laptop'} />
      )}
      {countdown && !fight && (
        <div className="panel">
          <p>
            {wrap ? 'Time for the wrap:' : 'The next entrance is called in'} <Digits timer={countdown} />
          </p>
          <TimeActions />
        </div>
      )}
      <div className="actions">
        <OfferAction id="callFinish" look={fight?.stage === 'mayFinish' ? 'danger' : undefined} />
        <Moves view={view} except={['callFinish', ...IN_PANELS, ...leftToGo]} className="in-row" />
      </div>
    </>
  );
}
