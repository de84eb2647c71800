import { Activity, type ReactNode, useState } from 'react';
import type { PhoneView } from '../../../shared/activities/cardenio/views/phone';
import type { Offer } from '../../../shared/engine/offer';
import { LONGEST_CARD } from '../../../shared/util/limits';
import { listOf } from '../../../shared/util/text';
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
      corner="The vote"
      actions={
        <Moves placed={['vote', 'jot']} choose={choose}>
          <OfferButtons offers={votes} look={(offer) => (isCast(offer) ? 'chosen' : undefined)} />
        </Moves>
      }
    >
      <Line as="lead">Is it time for</Line>
      <Line as="big">the Final Scene?</Line>
    </PhoneScreen>
  );
}

function LineEntry({ offer }: { offer: Offer }): ReactNode {
  const [answers, change] = useAnswers(offer);
  return (
    <TextEntry
      label="Your line"
      submit={offer.command.isCorrection ? 'Change' : 'Send'}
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
      corner="Epilogue"
      aside={remembered && 'Sent'}
      actions={
        <Moves placed={['remember', 'jot']} choose={choose}>
          {offer && <LineEntry offer={offer} />}
        </Moves>
      }
    >
      <Line as="lead">{remembered ? 'You remembered' : 'Write down'}</Line>
      <Line as="big">{remembered ? `“${remembered.text}”` : 'one line that you remember'}</Line>
    </PhoneScreen>
  );
}

function Actor({ view, choose }: Props): ReactNode {
  const { title, card, roles, me, part, entrance, enteredAt, wrap, fight } = view;
  const isCalled = useEntranceCall(enteredAt);
  const others = roles.filter(({ playerId }) => playerId !== me?.playerId).map(({ character }) => character);
  const isOnStage = me?.isOn && ['scene', 'final'].includes(view.phase);
  const holder = roles.find(({ isHolder }) => isHolder);
  const lead = isCalled ? 'Enter now, as' : entrance ? 'Wait in the wings, as' : me ? 'You are' : 'Not in this scene';
  return (
    <PhoneScreen
      tone={fight === 'finishIt' ? 'blood' : wrap || isCalled ? 'amber' : 'house'}
      corner={title}
      aside={
        wrap && (
          <>
            Wrap it up <Digits timer={wrap} />
          </>
        )
      }
      actions={<Moves placed={isOnStage ? ['jot'] : []} choose={choose} />}
    >
      <Line as="lead">{fight === 'finishIt' ? 'Rock, paper, scissors' : card ? lead : 'Watch the big screen'}</Line>
      {fight === 'finishIt' ? <Line as="big">Finish it!</Line> : me && <Line as="big">{me.character}</Line>}
      {me && <Line as="hint">{me.note}</Line>}
      {!me && part && (
        <Line as="text">{part.isChosen ? `You have chosen ${part.name}` : `You will play ${part.name}`}</Line>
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
          {me?.isOn ? 'With' : 'On stage:'} {listOf(others)}
        </Line>
      )}
      {holder && (
        <Line as="hint">
          {me?.isHolder ? 'You hold' : `${holder.character} holds`} the {view.sheepskinName}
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
