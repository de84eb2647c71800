import type { ReactNode } from 'react';
import { timerBlock } from '../../../../shared/activities/workshop/quick-timer';
import { t } from '../../../../shared/words/words';
import { DialogAction } from '../../../operator/kit/action';
import { TimerForm } from '../../../operator/kit/fields/timer-field';
import { OfferAction, Offers, useOffers } from '../../../operator/kit/offers';
import { HiddenUntilAsked } from '../../../operator/kit/private-notes';
import { DrillLibrary } from '../library/drill-library';
import { GroupsForm } from './groups-form';
import { OrderForm } from './order-form';
import { headsIn, sendMove, type ViewProps } from './send-move';

const SUGGESTING = ['suggest', 'typeSuggestion', 'clearSuggestion'];
const DRAWN_ELSEWHERE = [
  ...['catchUp', 'setFinish', 'muteBell', 'shuffle', 'sitOut', 'keepApart', 'keepTogether', 'swap', 'giveBlock'],
  ...['skip', 'putBack', 'jump', 'move', 'finish', 'workshop.addNext.again'],
];

export function LiveActions({ view }: ViewProps): ReactNode {
  const isMuted = useOffers().some(({ command }) => command.isMuted === false);
  const library = (_: unknown, close: () => void): ReactNode => (
    <DrillLibrary
      heads={headsIn(view)}
      guests={view.guests}
      uses={{
        [t('Play it next')]: (block) => sendMove({ type: 'addNext', block }),
        [t('Play it now')]: (block) => sendMove({ type: 'cutIn', block }),
      }}
      onDone={close}
    />
  );
  return (
    <Offers
      className="live-actions"
      except={view.present?.kind === 'break' ? [...DRAWN_ELSEWHERE, ...SUGGESTING] : DRAWN_ELSEWHERE}
      forms={{
        addNext: { title: t('The drill library'), isWide: true, draw: library },
        cutIn: (_, close) => (
          <TimerForm onStart={(timer) => sendMove({ type: 'cutIn', block: timerBlock(timer) })} onDone={close}>
            <p className="hint">{t('A block that is under way waits, and then goes on from where it was.')}</p>
          </TimerForm>
        ),
      }}
    >
      <DialogAction label={t('Skip or reorder')} keyName="R" isWide>
        {(close) => <OrderForm view={view} onDone={close} />}
      </DialogAction>
      <DialogAction label={t('Groups')} keyName="G" title={t('Groups, and who plays')} isWide>
        <HiddenUntilAsked label={t('Show the groups')}>
          <GroupsForm view={view} />
        </HiddenUntilAsked>
      </DialogAction>
      {/* These come and go by the clock, so they stand last, where they move no other button. */}
      <OfferAction id="shuffle" />
      <OfferAction id="muteBell" look={isMuted ? 'primary' : undefined} />
    </Offers>
  );
}
