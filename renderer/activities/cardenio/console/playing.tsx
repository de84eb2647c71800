import type { ReactNode } from 'react';
import type { FightView } from '../../../../shared/activities/cardenio/views/audience';
import { msg, t } from '../../../../shared/words/words';
import { Digits } from '../../../components/digits';
import { rich } from '../../../components/rich';
import { Headline, Section } from '../../../operator/kit/console';
import { OfferAction } from '../../../operator/kit/offers';
import { TimeActions } from '../../../operator/kit/time-actions';
import type { ViewProps } from './form-kit';
import { Moves } from './moves';
import { RoleTiles } from './role-tiles';
import { Sheepskin } from './sheepskin';

const IN_PANELS = [
  'nameFighters',
  'endFight',
  'cardenio.turnLine.back',
  'cardenio.turnLine.next',
  'showPlace',
  'addTime',
];

function Fight({ fight: { stage, title, start } }: { fight: FightView }): ReactNode {
  const news = {
    fighting: t('The fighters agree who falls'),
    mayFinish: t('“Finish it” may be called'),
    finishIt: t('Rock, paper, scissors'),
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
        eyebrow={[
          scene.title,
          wrap ? t('Wrapping up') : t('Playing|a scene is on'),
          ...(view.isOutcomeOwed ? [t('No wedding or death yet')] : []),
        ].join(' · ')}
        title={scene.card}
        timer={wrap ?? scene.clock}
        isUrgent={wrap !== null}
      />
      {!isOnLaptop && (
        <Section title={[t('On stage'), ...scene.outcome].join(' · ')}>
          <RoleTiles roles={scene.roles} sheepskin={view.sheepskinName} />
        </Section>
      )}
      {fight && <Fight fight={fight} />}
      {(!fight || sheepskin.on !== 'paper') && <Sheepskin {...sheepskin} goTurns={view.options.carrier === 'laptop'} />}
      {countdown && !fight && (
        <div className="panel">
          <p>
            {rich(wrap ? msg('Time for the wrap: {time}') : msg('The next entrance is called in {time}'), {
              time: <Digits timer={countdown} />,
            })}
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
