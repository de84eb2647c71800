import { type ReactNode, useState } from 'react';
import type { Answers, Offer, Question } from '../../shared/engine/offer';
import type { Language } from '../../shared/words/languages';
import { language, t } from '../../shared/words/words';
import { chosenIn, hintOf, keyOf, lackIn, takesText, toggled } from '../components/answers';
import { useAnswers } from './drafts';
import { type Look, TapButton, TextEntry, type Tone } from './kit';
import { Confirm, MenuScreen } from './menu';
import { isStanding, sendOffer, useOffers } from './offers';

interface QuestionsProps {
  offer: Offer;
  tone?: Tone | undefined;
  /** Resolves with whether the answers were taken. */
  onSend(answers: Answers): Promise<boolean>;
  onDone(): void;
  /** Buttons above a text's field. `finish` sends that answer in place of what is typed. */
  children?(answers: Answers, finish: (answer: unknown) => unknown): ReactNode;
}

/** Asks an offer's questions, a screen for each, and sends it. An aside is a button that shows its answer. */
export function Questions({ offer, tone, onSend, onDone, children }: QuestionsProps): ReactNode {
  const [answers, change] = useAnswers(offer);
  const [place, setPlace] = useState(0);
  const [aside, setAside] = useState<Question | null>(null);
  const steps = offer.asks.filter(({ isAside }) => !isAside);
  const question = aside ?? steps[place];
  if (!question) return null;
  const { field, prompt, kind } = question;
  const answer = answers[field];
  const isLast = place === steps.length - 1;
  const onward = isLast ? (offer.submit ?? t('Send')) : t('Next|go to the next question');
  async function goOn(given: unknown): Promise<void> {
    const all = change(field, given);
    if (aside) setAside(null);
    else if (!isLast) setPlace(place + 1);
    else if (await onSend(all)) {
      change();
      onDone();
    }
  }
  const goBack = (): void => (aside ? setAside(null) : place === 0 ? onDone() : setPlace(place - 1));
  const asides = offer.asks.filter((one) => !aside && one.isAside);
  const chosen = chosenIn(question, answer);
  const isLacking = lackIn(question, answer) !== null;
  const buttons = (
    <>
      <TapButton label={t('Go back')} onTap={goBack} />
      {asides.map((one) => (
        <TapButton
          key={one.field}
          label={t('{question}: {answer}', {
            question: one.prompt,
            answer: chosenIn(one, answers[one.field])[0]?.label ?? `${answers[one.field]}`,
          })}
          onTap={() => setAside(one)}
        />
      ))}
      {kind === 'some' && <TapButton label={onward} look="chosen" isDisabled={isLacking} onTap={() => goOn(answer)} />}
    </>
  );
  return (
    <MenuScreen key={field} tone={tone} heading={prompt} hint={hintOf(question)} buttons={buttons}>
      {'options' in question ? (
        question.options.map((option) => (
          <TapButton
            key={JSON.stringify(option.value)}
            label={option.label}
            detail={option.detail}
            look={chosen.includes(option) ? 'chosen' : undefined}
            isOn={kind === 'some' ? chosen.includes(option) : undefined}
            onTap={() =>
              kind === 'some' ? change(field, toggled(question, answer, option.value)) : goOn(option.value)
            }
          />
        ))
      ) : (
        <>
          {children?.(answers, goOn)}
          <TextEntry
            label={prompt}
            hidesLabel
            submit={onward}
            type={kind}
            maxLength={kind === 'text' ? question.longest : undefined}
            value={String(answer)}
            onChange={(text) => change(field, text)}
            onSubmit={() => goOn(answer)}
          />
        </>
      )}
    </MenuScreen>
  );
}

function Warning({ offer, onDone }: { offer: Offer; onDone(): void }): ReactNode {
  const answer = (isYes: boolean): unknown => (isYes ? sendOffer(offer).then(onDone) : onDone());
  return (
    <Confirm
      heading={t('{action}?', { action: offer.label })}
      hint={offer.warning}
      yes={t('Yes, do it')}
      no={t('Go back')}
      answer={answer}
    />
  );
}

export type Choose = (offer: Offer) => unknown;

/** `choose` sends an offer, or first gives its warning or asks its questions. While it does, `questions` is the screen to show. */
export function useChoosing(tone?: Tone): { choose: Choose; questions: ReactNode } {
  const offers = useOffers();
  const [opened, setOpened] = useState<{ offer: Offer; wordedIn: Language } | null>(null);
  const setAsked = (offer: Offer | null): void => setOpened(offer && { offer, wordedIn: language() });
  const reworded =
    opened && opened.wordedIn !== language() ? offers.find((one) => isStanding(opened.offer, [one])) : undefined;
  const asked = reworded ?? opened?.offer ?? null;
  // A question goes with its offer, unless that would throw away what is being typed.
  if (asked && !isStanding(asked, offers) && !takesText(asked)) setAsked(null);
  const close = (): void => setAsked(null);
  return {
    choose: (offer) => (offer.asks.length > 0 || offer.warning ? setAsked(offer) : void sendOffer(offer)),
    questions:
      asked &&
      (asked.warning ? (
        <Warning offer={asked} onDone={close} />
      ) : (
        <Questions
          key={keyOf(asked)}
          offer={asked}
          tone={tone}
          onSend={(all) => sendOffer(asked, all)}
          onDone={close}
        />
      )),
  };
}

interface ButtonsProps {
  offers: Offer[];
  /** Without it, an offer is sent as it stands. */
  choose?: Choose;
  look?(offer: Offer): Look;
}

export function OfferButtons({ offers, choose = sendOffer, look }: ButtonsProps): ReactNode {
  return offers.map((one) => (
    <TapButton key={one.id} label={one.label} detail={one.detail} look={look?.(one)} onTap={() => choose(one)} />
  ));
}
