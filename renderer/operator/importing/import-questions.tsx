import type { ReactNode } from 'react';
import {
  type Encoding,
  encodingTitle,
  type Letters,
  type Reading,
  type Wishes,
  wayLabel,
  wishFor,
} from '../../../shared/importing/reading';
import { t } from '../../../shared/words/words';

interface Answer {
  key: string | number;
  label: string;
  detail: string;
  isTaken: boolean;
  choose(): void;
}

function Question({ question, answers }: { question: string; answers: Answer[] }): ReactNode {
  if (answers.length < 2) return null;
  return (
    <fieldset className="import-question">
      <legend className="import-caption">{question}</legend>
      {answers.map(({ key, label, detail, isTaken, choose }) => (
        // The answers may change under the second click of a double one.
        <button key={key} type="button" aria-pressed={isTaken} onClick={({ detail: clicks }) => clicks < 2 && choose()}>
          <strong dir="auto">{label}</strong>
          <span className="hint" dir="auto">
            {detail}
          </span>
        </button>
      ))}
    </fieldset>
  );
}

interface Props {
  reading: Reading;
  letters: Letters | undefined;
  onWish(wishes: Wishes): void;
  onEncoding(encoding: Encoding): void;
}

/** Whatever the reader is unsure of, with each answer as it would come out. */
export function ImportQuestions({ reading: { ways, doubts }, letters, onWish, onEncoding }: Props): ReactNode {
  const offered = ways.filter(({ isClose }) => isClose);
  return (
    <>
      <Question
        question={t('Which of these is spelt rightly?')}
        answers={(letters?.spellings ?? []).map(({ encoding, sample }) => ({
          key: encoding,
          label: sample,
          detail: encodingTitle(encoding),
          isTaken: encoding === letters?.encoding,
          choose: () => onEncoding(encoding),
        }))}
      />
      <Question
        question={t('This can be read in more than one way')}
        answers={offered.map((way) => ({
          key: JSON.stringify(wishFor(way)),
          label: wayLabel(way),
          detail: way.titles.join(', '),
          isTaken: way.isTaken,
          choose: () => onWish(wishFor(way)),
        }))}
      />
      {doubts
        .filter(({ about }) => about === 'kind' || about === 'rows')
        .map(({ text }) => (
          <p key={text} className="problem">
            {text}
          </p>
        ))}
    </>
  );
}
