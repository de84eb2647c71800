import { lazy, type ReactNode } from 'react';
import { t } from '../../../shared/words/words';
import { PerformersActions } from '../dialogs/performers-actions';
import { Preview } from '../frame/preview';
import { DialogAction } from '../kit/action';
import { Section } from '../kit/console';
import { Toggle } from '../kit/fields/fields';
import type { ShowProps } from './show-props';

const PhonesForm = lazy(() => import('../dialogs/phones-form'));

export function HouseSection({ show, onChange }: ShowProps): ReactNode {
  return (
    <div className="show-halves">
      <div className="stack">
        <Toggle
          label={t('There is an audience')}
          hint={t(
            'The house sees titles, casts and prompts. Clocks, wraps and reminders of the rules go to the performers’ screen, and their bells are silent, unless a block asks for its clock.',
          )}
          value={show.hasAudience ?? false}
          onChange={(hasAudience) => onChange({ ...show, hasAudience })}
        />

        <Section title={t('The performers’ screen')}>
          <p className="hint">
            {t('Put it in the wings or at the foot of the stage, on a third display or a tablet.')}
          </p>
          <PerformersActions />
          <div className="row">
            <DialogAction label={t('Use a tablet')} title={t('Phones and more screens')} isWide>
              {(close) => <PhonesForm first="performers" onDone={close} />}
            </DialogAction>
          </div>
        </Section>
      </div>
      <Preview />
    </div>
  );
}
