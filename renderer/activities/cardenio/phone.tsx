import { Activity, type ReactNode, useState } from 'react';
import type { PhoneView } from '../../../shared/activities/cardenio/views/phone';
import type { Offer } from '../../../shared/engine/offer';
import { LONGEST_CARD } from '../../../shared/util/limits';
import { listOf } from '../../../shared/util/text';
import { t } from '../../../shared/words/words';
import { Digits } from '../../components/digits';
import { useAnswers } from '../../phone/drafts';
import { useEntranceCall } from '../../phone/entrance-call';
import { Line, PhoneScreen, TextEntry } from '../../phone/kit';
import { sendOffer, useOffers } from '../../phone/offers';
import { type Choose, OfferButtons, useChoosing } from '../../phone/questions';
import type { PhoneScreens } from '../screens';
import { Holder } from './holder-phone';
import { Moves } from './phone-offers';

type Props = { view: PhoneView; choose: Choose };

function Vote({ view: { vote }, choose }: Props): ReactNode {
  const isCast = ({ command }: Offer): boolean => command.isAye === vote;
  const votes = useOffers()
    .filter(({ command }) => command.type === 'vote')
    .map((offer) => (isCast(offer) ? { ...offer, label: `${offer.label} ✓` } : offer));
  return (
    <PhoneScreen
      corner={t('The vote')}
      actions={
        <Moves placed={['vote', 'jot']} choose={choose}>
          <OfferButtons offers={votes} look={(offer) => (isCast(offer) ? 'chosen' : undefined)} />
        </Moves>
      }
    >
      <Line as="lead">{t('Is it time for|above “the Final Scene?”')}</Line>
      <Line as="big">{t('the Final Scene?|beneath “Is it time for”')}</Line>
    </PhoneScreen>
  );
}

function LineEntry({ offer }: { offer: Offer }): ReactNode {
  const [answers, change] = useAnswers(offer);
  return (
    <TextEntry
      label={t('Your line')}
      submit={offer.command.isCorrection ? t('Change|verb') : t('Send')}
      maxLength={LONGEST_CARD}
      value={`${answers.text}`}
      onChange={(text) => change('text', text)}
      onSubmit={async () => (await sendOffer(offer, answers)) && change()}
    />
  );
}

function Remember({ view: { remembered }, choose }: Props): ReactNode {
  const offer = useOffers().find(({ command }) => command.type === 'remember');
  return (
    <PhoneScreen
      corner={t('Epilogue')}
      aside={remembered && t('Sent')}
      actions={
        <Moves placed={['remember', 'jot']} choose={choose}>
          {offer && <LineEntry offer={offer} />}
        </Moves>
      }
    >
      <Line as="lead">
        {remembered ? t('You remembered|above a line') : t('Write down|above “one line that you remember”')}
      </Line>
      <Line as="big">
        {remembered ? t('“{text}”', { text: remembered.text }) : t('one line that you remember|beneath “Write down”')}
      </Line>
    </PhoneScreen>
  );
}

function Actor({ view, choose }: Props): ReactNode {
  const { title, card, roles, me, part, entrance, enteredAt, wrap, fight } = view;
  const isCalled = useEntranceCall(enteredAt);
  const others = roles.filter(({ playerId }) => playerId !== me?.playerId).map(({ character }) => character);
  const isOnStage = me?.isOn && ['scene', 'final'].includes(view.phase);
  const holder = roles.find(({ isHolder }) => isHolder);
  const lead = isCalled
    ? t('Enter now, as|above a character’s name')
    : entrance
      ? t('Wait in the wings, as|above a character’s name')
      : me
        ? t('You are|above a character’s name')
        : t('Not in this scene');
  return (
    <PhoneScreen
      tone={fight === 'finishIt' ? 'blood' : wrap || isCalled ? 'amber' : 'house'}
      corner={title}
      aside={
        wrap && (
          <>
            {t('Wrap it up')} <Digits timer={wrap} />
          </>
        )
      }
      actions={<Moves placed={isOnStage ? ['jot'] : []} choose={choose} />}
    >
      <Line as="lead">
        {fight === 'finishIt' ? t('Rock, paper, scissors') : card ? lead : t('Watch the big screen')}
      </Line>
      {fight === 'finishIt' ? <Line as="big">{t('Finish it!')}</Line> : me && <Line as="big">{me.character}</Line>}
      {me && <Line as="hint">{me.note}</Line>}
      {!me && part && (
        <Line as="text">
          {part.isChosen
            ? t('You have chosen {character}', { character: part.name })
            : t('You will play {character}', { character: part.name })}
        </Line>
      )}
      {view.tidings.length > 0 && <Line as="text">{view.tidings.join(' ')}</Line>}
      {entrance?.timer && (
        <Line as="clock">
          <Digits timer={entrance.timer} />
        </Line>
      )}
      {card && <Line as="text">{card}</Line>}
      {others.length > 0 && (
        <Line as="hint">
          {me?.isOn
            ? t('With {characters}', { characters: listOf(others) })
            : t('On stage: {characters}', { characters: listOf(others) })}
        </Line>
      )}
      {holder && (
        <Line as="hint">
          {me?.isHolder
            ? t('You hold {sheet, select, usual {the Sheepskin} other {the {sheetName}}}', view.sheepskinName)
            : t('{holder} holds {sheet, select, usual {the Sheepskin} other {the {sheetName}}}', {
                holder: holder.character,
                ...view.sheepskinName,
              })}
        </Line>
      )}
    </PhoneScreen>
  );
}

function Screen(props: Props): ReactNode {
  const { view } = props;
  if (view.holding) return <Holder {...props} />;
  if (view.phase === 'vote' && view.isPlayer) return <Vote {...props} />;
  if (['epilogue', 'curtain'].includes(view.phase) && view.isPlayer) return <Remember {...props} />;
  return <Actor {...props} />;
}

function Phone({ view }: { view: PhoneView }): ReactNode {
  const { choose, questions } = useChoosing(view.holding ? 'parchment' : 'house');
  // The Sheepskin or an entrance comes before a question, which waits with what was typed.
  const call = view.holding ? 'holding' : view.enteredAt;
  const [callWhenAsked, setCallWhenAsked] = useState(call);
  const isAsking = Boolean(questions) && (call === null || call === callWhenAsked);
  const ask: Choose = (offer) => {
    setCallWhenAsked(call);
    choose(offer);
  };
  return (
    <>
      <Activity mode={isAsking ? 'visible' : 'hidden'}>{questions}</Activity>
      {!isAsking && <Screen view={view} choose={ask} />}
    </>
  );
}

export const screens: PhoneScreens<PhoneView> = { Phone };
