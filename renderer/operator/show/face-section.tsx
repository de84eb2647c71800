import type { ReactNode } from 'react';
import { LONGEST_NAME } from '../../../shared/util/limits';
import { t } from '../../../shared/words/words';
import { Preview } from '../frame/preview';
import { Action } from '../kit/action';
import { useCurrentTroupe } from '../kit/current-troupe';
import { fieldsOf, TextField } from '../kit/fields/fields';
import { MediaField } from '../kit/fields/media-field';

const USUAL_GOLD = '#e2b457';

export function FaceSection(): ReactNode {
  const { face, changeFace } = useCurrentTroupe();
  const field = fieldsOf(face, changeFace);
  return (
    <div className="show-halves">
      <div className="stack">
        <p className="hint">
          {t(
            'For the welcome, Hold, interval and curtain screens, and for playbills. It is kept with the troupe, for all its shows.',
          )}
        </p>
        <TextField
          label={t('Name on the bill')}
          hint={t('Leave it empty if the logo says it.')}
          maxLength={LONGEST_NAME}
          {...field('name', '')}
        />
        <MediaField
          label={t('Logo')}
          kind="picture"
          hint={t('One with a clear background looks best.')}
          {...field('logo')}
        />
        <div className="row">
          <label className="toggle">
            {t('Accent colour')}
            <input
              type="color"
              className="input accent-field"
              value={face.accent ?? USUAL_GOLD}
              onChange={({ target }) => changeFace({ accent: target.value })}
            />
          </label>
          {face.accent && (
            <Action label={t('Back to gold')} look="quiet" onPress={() => changeFace({ accent: undefined })} />
          )}
        </div>
        <p className="hint">{t('A colour that would be hard to read is made lighter or darker.')}</p>
      </div>
      <Preview />
    </div>
  );
}
