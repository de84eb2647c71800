import { type ReactNode, useState } from 'react';
import type { Offer, Question } from '../../shared/engine/offer';
import {
  answersTo,
  chosenIn,
  type Draft,
  hintOf,
  keyOf,
  lackIn,
  takesText,
  toggled,
  withAnswer,
  worthKeeping,
} from '../components/answers';
import { TapButton, TextEntry, type Tone } from './kit';
import { MenuScreen } from './menu';
import { isStanding, sendOffer, useOffers } from './offers';

interface AskingProps {
  question: Question;
  answer: unknown;
  /** The words on the button that goes on. */
  onward: string;
  tone: Tone | undefined;
  /** Go back, and any others that stay in sight. */
  buttons: ReactNode;
  onChange(answer: unknown): void;
  onAnswer(answer: unknown): void;
}

function Asking({ question, answer, onward, tone, buttons, onChange, onAnswer }: AskingProps): ReactNode {
  const frame = { tone, heading: question.prompt, hint: hintOf(question) };
  if (question.kind === 'text' || question.kind === 'time') {
    return (
      <MenuScreen {...frame} buttons={buttons}>
        <TextEntry
          label={question.prompt}
          hidesLabel
          submit={onward}
          type={question.kind}
          maxLength={question.kind === 'text' ? question.longest : undefined}
          value={String(answer)}
          onChange={onChange}
          onSubmit={() => onAnswer(answer)}
        />
      </MenuScreen>
    );
  }
  const takesSome = question.kind === 'some';
  const chosen = chosenIn(question, answer);
  const isLacking = lackIn(question, answer) !== null;
  return (
    <MenuScreen
      {...frame}
      buttons={
        <>
          {buttons}
          {takesSome && (
            <TapButton label={onward} look="chosen" isDisabled={isLacking} onTap={() => onAnswer(answer)} />
          )}
        </>
      }
    >
      {question.options.map((option) => (
        <TapButton
          key={JSON.stringify(option.value)}
          label={option.label}
          detail={option.detail}
          look={chosen.includes(option) ? 'chosen' : undefined}
          isOn={takesSome ? chosen.includes(option) : undefined}
          onTap={() => (takesSome ? onChange(toggled(question, answer, option.value)) : onAnswer(option.value))}
        />
      ))}
    </MenuScreen>
  );
}

interface QuestionsProps {
  offer: Offer;
  tone: Tone | undefined;
  drafts: Map<string, Draft | undefined>;
  onDone(): void;
}

/** Asks an offer's questions, a screen for each, and sends it. An aside is a button that shows its answer. */
function Questions({ offer, tone, drafts, onDone }: QuestionsProps): ReactNode {
  const [draft, setDraft] = useState(drafts.get(keyOf(offer)));
  const [place, setPlace] = useState(0);
  const [aside, setAside] = useState<Question | null>(null);
  const steps = offer.asks.filter(({ isAside }) => !isAside);
  const question = aside ?? steps[place];
  if (!question) return null;
  const answers = answersTo(offer, draft);
  const isLast = place === steps.length - 1;
  const keep = (answer: unknown): Draft => {
    const changed = withAnswer(offer, draft, question.field, answer);
    setDraft(changed);
    drafts.set(keyOf(offer), worthKeeping(offer, changed));
    return changed;
  };
  async function goOn(answer: unknown): Promise<void> {
    const all = answersTo(offer, keep(answer));
    if (aside) setAside(null);
    else if (!isLast) setPlace(place + 1);
    else if (await sendOffer(offer, all)) {
      drafts.delete(keyOf(offer));
      onDone();
    }
  }
  const goBack = (): void => (aside ? setAside(null) : place === 0 ? onDone() : setPlace(place - 1));
  const asides = offer.asks.filter((one) => !aside && one.isAside);
  return (
    <Asking
      key={question.field}
      question={question}
      answer={answers[question.field]}
      onward={isLast ? (offer.submit ?? 'Send') : 'Next'}
      tone={tone}
      buttons={
        <>
          <TapButton label="Go back" onTap={goBack} />
          {asides.map((one) => (
            <TapButton
              key={one.field}
              label={`${one.prompt}: ${chosenIn(one, answers[one.field])[0]?.label ?? answers[one.field]}`}
              onTap={() => setAside(one)}
            />
          ))}
        </>
      }
      onChange={keep}
      onAnswer={goOn}
    />
  );
}

function Warning({ offer, onDone }: { offer: Offer; onDone(): void }): ReactNode {
  return (
    <MenuScreen
      tone="amber"
      heading={`${offer.label}?`}
      hint={offer.warning}
      buttons={
        <>
          <TapButton label="Yes, do it" onTap={() => sendOffer(offer).then(onDone)} />
          <TapButton label="Go back" look="chosen" onTap={onDone} />
        </>
      }
    />
  );
}

/** `choose` sends an offer, or first gives its warning or asks its questions. While it does, `questions` is the screen to show. */
export function useChoosing(tone?: Tone): { choose(offer: Offer): void; questions: ReactNode } {
  const offers = useOffers();
  const [asked, setAsked] = useState<Offer | null>(null);
  const [drafts] = useState(() => new Map<string, Draft | undefined>());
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
        <Questions key={keyOf(asked)} offer={asked} tone={tone} drafts={drafts} onDone={close} />
      )),
  };
}
