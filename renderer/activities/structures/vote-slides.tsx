import type { ReactNode } from 'react';
import type { Slide as AnySlide } from '../../../shared/activities/structures/views/audience';
import { listOf } from '../../../shared/util/text';
import { t } from '../../../shared/words/words';
import { Names, Say, Slide } from '../../audience/slide';

type Props<Name> = { view: Extract<AnySlide, { slide: Name }> };

export function VotingSlide({ view: { name, question, options, votes } }: Props<'voting'>): ReactNode {
  return (
    <Slide
      corner={name}
      aside={t('{count, plural, one {# vote} other {# votes}} so far', { count: votes })}
      footer={<Names layout="row" names={options.map((name) => ({ name }))} />}
    >
      <Say as="lead">{t('Vote by phone, or with a hand')}</Say>
      <Say as="title">{question}</Say>
    </Slide>
  );
}

export function CountSlide({ view: { name, count } }: Props<'count'>): ReactNode {
  const answers = count?.answers ?? [];
  const most = answers[0]?.votes ?? 0;
  const unchosen = answers.flatMap(({ label, votes }) => (votes > 0 ? [] : label));
  return (
    <Slide
      corner={name}
      aside={t('The count')}
      footer={
        most > 0 &&
        unchosen.length > 0 && <Say as="small">{t('No votes for {answers}', { answers: listOf(unchosen) })}</Say>
      }
    >
      <Say as="lead">{count?.question}</Say>
      {most === 0 && <Say as="title">{t('Nobody voted')}</Say>}
      <ul className="count">
        {answers
          .filter(({ votes }) => votes > 0)
          .map(({ label, votes }) => (
            <li key={label} data-lit={votes === most || undefined}>
              <bdi>{label}</bdi>
              <span className="count-bar" style={{ width: `${(votes / most) * 100}%` }} />
              <span>{votes}</span>
            </li>
          ))}
      </ul>
    </Slide>
  );
}
