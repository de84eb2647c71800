import { type ReactNode, useState } from 'react';
import type { Answers, Offer, Question } from '../../../shared/engine/offer';
import { t } from '../../../shared/words/words';
import {
  answersTo,
  chosenIn,
  type Draft,
  hintOf,
  keyOf,
  lackIn,
  toggled,
  withAnswer,
  worthKeeping,
} from '../../components/answers';
import { Action } from './action';
import { Form } from './dialog';
import { useDraft } from './draft';
import { notify, sendOffer } from './feedback';
import { Choice, Choices, SelectField, TextField } from './fields/fields';

/** More options than this go in a list that drops down. */
const MOST_IN_SIGHT = 12;

interface AnswerProps {
  question: Question;
  answer: unknown;
  onChange(answer: unknown): void;
}

function AnswerField({ question, answer, onChange }: AnswerProps): ReactNode {
  const frame = { label: question.prompt, hint: hintOf(question) };
  if (question.kind === 'text')
    return <TextField {...frame} maxLength={question.longest} value={String(answer)} onChange={onChange} />;
  if (question.kind === 'time') return <TextField {...frame} type="time" value={String(answer)} onChange={onChange} />;

  // An option's value may be any data, so the fields know it by its place.
  const options = question.options.map(({ label }, place) => ({ label, value: `${place}` }));
  const valueAt = (place: string | undefined): unknown => question.options[Number(place)]?.value;
  const chosen = chosenIn(question, answer).map((option) => `${question.options.indexOf(option)}`);
  if (question.kind === 'some') {
    const change = (places: readonly string[]): void => {
      const pressed = options.find(({ value }) => places.includes(value) !== chosen.includes(value));
      onChange(toggled(question, answer, valueAt(pressed?.value)));
    };
    return <Choices {...frame} options={options} value={chosen} onChange={change} />;
  }
  const one = { ...frame, value: chosen[0] ?? '', onChange: (place: string) => onChange(valueAt(place)) };
  if (options.length <= MOST_IN_SIGHT) return <Choice {...one} options={options} />;
  return <SelectField {...one} options={one.value ? options : [{ value: '', label: t('Choose…') }, ...options]} />;
}

interface OfferFormProps {
  offer: Offer;
  /** For answers that are not sent as they stand. */
  send?(answers: Answers): Promise<boolean>;
  onDone(): void;
}

/** Gives an offer's warning, or asks its questions. A lone choice needs no form, so each of its options is a button. */
export function OfferForm({ offer, send = (given) => sendOffer(offer, given), onDone }: OfferFormProps): ReactNode {
  const [kept, keep] = useDraft<Draft | undefined>(keyOf(offer), undefined);
  const [draft, setDraft] = useState(kept);
  const answers = answersTo(offer, draft);
  const detail = offer.detail && <p className="hint">{offer.detail}</p>;
  const [first, second] = offer.asks;
  if (first?.kind === 'one' && !second) {
    return (
      <>
        <p>{first.prompt}</p>
        {detail}
        <div className="actions">
          {first.options.map(({ label, detail, value }) => (
            <Action
              key={JSON.stringify(value)}
              label={label}
              detail={detail}
              onPress={async () => (await send({ [first.field]: value })) && onDone()}
            />
          ))}
        </div>
        {first.hint && <p className="hint">{first.hint}</p>}
      </>
    );
  }

  function change(field: string, answer: unknown): void {
    const changed = withAnswer(offer, draft, field, answer);
    setDraft(changed);
    keep(worthKeeping(offer, changed));
  }
  async function submit(): Promise<boolean> {
    for (const question of offer.asks) {
      const lack = lackIn(question, answers[question.field]);
      if (!lack) continue;
      notify(t('“{question}”: {problem}', { question: question.prompt, problem: lack }));
      return false;
    }
    return send(answers);
  }
  return (
    <Form submit={offer.submit ?? t('Confirm')} onSubmit={submit} onDone={onDone}>
      {offer.warning && <p>{offer.warning}</p>}
      {detail}
      {offer.asks.map((question) => (
        <AnswerField
          key={question.prompt}
          question={question}
          answer={answers[question.field]}
          onChange={(answer) => change(question.field, answer)}
        />
      ))}
    </Form>
  );
}
