import { lazy, type ReactNode } from 'react';
import { titleOfSound } from '../../../shared/show/sounds';
import { t } from '../../../shared/words/words';
import { DialogAction } from '../kit/action';
import type { EffectsProps } from './effects-form';

const EffectsForm = lazy(() => import('./effects-form'));

/** The one button by which a block, a beat or a scene card is given a picture and a sound. */
export function EffectsAction({ of, isBrief, ...props }: EffectsProps & { of: string; isBrief?: boolean }): ReactNode {
  const { picture, sound, sting } = props.value ?? {};
  const names = [picture?.name, ...[sound, sting].map((one) => one && titleOfSound(one))].filter(Boolean);
  const brief =
    names.length > 0 ? t('{count, plural, one {# chosen} other {# chosen}}', { count: names.length }) : undefined;
  return (
    <div className="effects-action">
      <DialogAction
        label={t('Picture and sound')}
        detail={isBrief ? brief : names.join(', ')}
        title={t('Picture and sound: {title}', { title: of })}
        look="quiet"
      >
        <EffectsForm {...props} />
      </DialogAction>
    </div>
  );
}
