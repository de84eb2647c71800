import type { ReactNode } from 'react';
import { optionsSchema } from '../../../../shared/activities/cardenio/setup';
import { t } from '../../../../shared/words/words';
import { Form } from '../../../operator/kit/dialog';
import { useDraft } from '../../../operator/kit/draft';
import { binding } from '../../../operator/kit/fields/bind';
import { PaceFields, RuleFields, SheepskinFields } from '../setup/option-fields';
import { type FormProps, sendMove } from './form-kit';

export function HouseRulesForm({ view, onDone }: FormProps): ReactNode {
  // Not translated: it is the name of a draft.
  const [options, setOptions] = useDraft(`house rules ${JSON.stringify(view.options)}`, view.options);
  const bind = binding(optionsSchema, options, (changes) => setOptions({ ...options, ...changes }));
  return (
    <Form submit={t('Use these')} onSubmit={() => sendMove({ type: 'configure', options })} onDone={onDone}>
      <SheepskinFields bind={bind} name={view.sheepskinName} />
      <div className="fields">
        <PaceFields bind={bind} />
      </div>
      <RuleFields bind={bind} />
    </Form>
  );
}
