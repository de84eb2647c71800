import type { ReactNode } from 'react';
import {
  type Demand,
  type Leanings,
  LONGEST_ADAPTATION,
  leanedOn,
  TALK_IT_OVER,
} from '../../../shared/people/leanings';
import { NEEDS, needsInWords } from '../../../shared/people/needs';
import { allWorded } from '../../../shared/words/tables';
import { t } from '../../../shared/words/words';
import { Choices, optionsOf, TextField } from '../kit/fields/fields';

type Ticked = Demand | 'none';

/** What a drill or a game leans on, and how to adapt it. */
export function LeaningFields({ value, onChange }: { value: Leanings; onChange(changes: Leanings): void }): ReactNode {
  const { needs, adaptations = {} } = value;
  const leaned = leanedOn(value);

  function tick(ticked: readonly Ticked[]): void {
    const chosen = ticked.at(-1) === 'none' ? [] : ticked.filter((one) => one !== 'none');
    onChange({ needs: ticked.length > 0 ? chosen : undefined, adaptations });
  }

  return (
    <>
      <Choices<Ticked>
        label={t('It leans on')}
        options={optionsOf({ ...allWorded(NEEDS), speed: t('Speed|a drill leans on it'), none: t('None of these') })}
        value={needs?.length === 0 ? ['none'] : (needs ?? [])}
        onChange={tick}
      />
      {leaned.map((need) => (
        <TextField
          key={need}
          label={t('How to adapt it for {need}', { need: needsInWords([need]) })}
          rows={2}
          maxLength={LONGEST_ADAPTATION}
          value={adaptations[need] ?? ''}
          onChange={(way) => onChange({ adaptations: { ...adaptations, [need]: way } })}
        />
      ))}
      {leaned.length > 0 && <p className="hint">{t(TALK_IT_OVER)}</p>}
    </>
  );
}
