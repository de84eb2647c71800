import type { ReactNode } from 'react';
import { titleOf } from '../../../../shared/activities/structures/beats';
import { LONGEST_NOTE } from '../../../../shared/activities/structures/structure';
import { LONGEST_CARD } from '../../../../shared/util/limits';
import { t } from '../../../../shared/words/words';
import { Choice, fieldsOf, optionsOf } from '../../../operator/kit/fields/fields';
import { type BeatProps, WordsField } from './parts';

export function VoteFields({ beat, onChange }: BeatProps): ReactNode {
  const { vote, unticked } = beat;
  const words = { question: '', answers: '', ...unticked?.vote, ...vote };
  const field = fieldsOf(
    words,
    (changes) => vote && onChange({ vote: { ...vote, ...changes } }, Object.keys(changes).join()),
  );
  return (
    <>
      <Choice
        label={t('The vote')}
        hidesLabel
        hint={t('Players vote by phone or by hands, and the room sees the count.')}
        value={vote?.among ?? 'none'}
        options={optionsOf({ none: t('No vote'), players: t('Among the players'), answers: t('Among given answers') })}
        onChange={(among) => onChange({ vote: among === 'none' ? undefined : { ...words, among } })}
      />
      {vote && (
        <WordsField
          label={t('The question')}
          placeholder={titleOf(beat)}
          maxLength={LONGEST_CARD}
          {...field('question')}
        />
      )}
      {vote?.among === 'answers' && (
        <WordsField label={t('Answers, a line to each')} rows={3} maxLength={LONGEST_NOTE} {...field('answers')} />
      )}
    </>
  );
}
