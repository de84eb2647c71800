import type { ReactNode } from 'react';
import { t } from '../../../shared/words/words';
import { useHandsFreeSwitch } from '../../components/hands-free-switch';
import { send } from '../kit/feedback';
import { Toggle } from '../kit/fields/fields';
import { useStageView } from '../kit/stage-view';

/** After a click, Space is meant for GO, and must not untick it. */
function letGoIfClicked(): void {
  document.querySelector<HTMLElement>('input:focus:not(:focus-visible)')?.blur();
}

export function HandsFreeToggle(): ReactNode {
  const [isOn, set] = useHandsFreeSwitch(useStageView().handsFree.isOn, send);
  const change = (value: boolean): void => {
    set(value);
    letGoIfClicked();
  };
  return <Toggle label={t('Everyone is playing')} value={isOn} onChange={change} />;
}
