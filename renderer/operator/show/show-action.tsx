import { lazy, type ReactNode } from 'react';
import { t } from '../../../shared/words/words';
import { DialogAction } from '../kit/action';
import type { ShowProps } from './show-props';

const ShowForm = lazy(() => import('./show-form'));

/** The one line that a set-up gives to all that an audience needs. */
export function ShowAction(props: ShowProps): ReactNode {
  return (
    <DialogAction
      label={props.show.hasAudience ? t('Show: with an audience') : t('Make it a show')}
      title={t('The show')}
      isWide
    >
      <ShowForm {...props} />
    </DialogAction>
  );
}
