import type { ReactNode } from 'react';
import type { PhoneView } from '../../../shared/activities/raven/views/phone';
import type { Offer } from '../../../shared/engine/offer';
import { t } from '../../../shared/words/words';
import { leftToRight } from '../../components/direction';
import { Line, type Look, PhoneScreen } from '../../phone/kit';
import { useOffers } from '../../phone/offers';
import { OfferButtons, useChoosing } from '../../phone/questions';
import type { PhoneScreens } from '../screens';
import { Emblem } from './emblem';

type Props = { view: PhoneView; me: NonNullable<PhoneView['me']> };

function Part({ me }: Pick<Props, 'me'>): ReactNode {
  return (
    <>
      <Line as="big">
        <Emblem of={me.role} />
      </Line>
      <Line as="lead">
        {t(
          '{role, select, raven {You are the} maiden {You are the} boy {You are the} other {You are the}}|above the role’s name; the other is the Chorus',
          { role: me.role },
        )}
      </Line>
      <Line as="big">{me.title}</Line>
      <Line as="text">{me.lines}</Line>
      <Line as="hint">{me.responds}</Line>
    </>
  );
}

function Words({ view, me, isDue }: Props & { isDue: boolean }): ReactNode {
  const { phase, death, due, move } = view;
  if (phase === 'ended')
    return (
      <>
        <Line as="lead">{death?.headline}</Line>
        <Line as="big">{t('The end')}</Line>
      </>
    );
  if (isDue) {
    return (
      <>
        <Line as="big">{death ? t('Your last line') : t('Your line')}</Line>
        <Line as="text">{me.lines}</Line>
        {me.role === 'boy' && !view.hasAppeared && <Line as="text">{t('You have not met the Raven Lord yet.')}</Line>}
        <Line as="lead">{t('Tap here once you have spoken')}</Line>
      </>
    );
  }
  if (due) {
    return (
      <>
        <Line as="lead">{t('Now due')}</Line>
        <Line as="big">{due}</Line>
        <Line as="text">{leftToRight(move ?? view.bar ?? me.responds)}</Line>
      </>
    );
  }
  if (death) {
    return (
      <>
        <Line as="lead">{death.headline}</Line>
        <Line as="big">{t('One more line each')}</Line>
        <Line as="text">
          {death.closer
            ? t('The last word is {player}’s.', { player: death.closer })
            : t('The last word is the teller’s.')}
        </Line>
      </>
    );
  }
  return (
    <>
      <Part me={me} />
      {phase === 'dealing' && <Line as="lead">{leftToRight(me.between)}</Line>}
    </>
  );
}

function Teller({ view, me }: Props): ReactNode {
  const offers = useOffers();
  const { choose, questions } = useChoosing();
  if (questions) return questions;
  const turn = offers.find(({ command }) => command.type === 'turn');
  const look = ({ command }: Offer): Look => (command.type === 'respond' && !turn ? 'go' : undefined);
  return (
    <PhoneScreen
      isWordy
      tone={turn ? 'parchment' : view.phase === 'lastRound' ? 'blood' : 'house'}
      corner={me.title}
      aside={view.heading}
      onTap={turn && (() => choose(turn))}
      actions={<OfferButtons offers={offers.filter((offer) => offer !== turn)} choose={choose} look={look} />}
    >
      <Words view={view} me={me} isDue={turn !== undefined} />
    </PhoneScreen>
  );
}

function Phone({ view }: { view: PhoneView }): ReactNode {
  if (view.me) return <Teller view={view} me={view.me} />;
  return (
    <PhoneScreen isWordy corner={t('Quoth the Raven')} aside={view.heading}>
      <Line as="big">{view.due ?? view.heading}</Line>
      <Line as="hint">{t('This phone has no place in the ring.')}</Line>
    </PhoneScreen>
  );
}

export const screens: PhoneScreens<PhoneView> = { Phone };
