import type { ReactNode } from 'react';
import { LANGUAGE_NAMES } from '../../../shared/words/languages';
import { t } from '../../../shared/words/words';
import { isDesktop } from '../../link/link';
import { useCurrentTroupe } from '../kit/current-troupe';
import { changeSettings } from '../kit/feedback';
import { optionsOf, SelectField } from '../kit/fields/fields';
import { useStageView } from '../kit/stage-view';

export function LanguageFields(): ReactNode {
  const { settings } = useStageView();
  const { roomsLanguage, changeRoomsLanguage } = useCurrentTroupe();
  const languages = optionsOf(LANGUAGE_NAMES);
  return (
    <div className="halves">
      <SelectField
        label={t('Language')}
        value={settings.language ?? ''}
        options={[{ value: '', label: isDesktop ? t('As this computer') : t('As this browser') }, ...languages]}
        onChange={(chosen) => changeSettings({ language: chosen || null })}
      />
      <SelectField
        label={t('This troupe’s room reads|label of a choice of language')}
        value={roomsLanguage ?? ''}
        options={[{ value: '', label: t('The same|language') }, ...languages]}
        onChange={(chosen) => changeRoomsLanguage(chosen || undefined)}
      />
    </div>
  );
}
