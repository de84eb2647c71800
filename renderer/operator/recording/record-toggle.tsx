import { lazy, type ReactNode, Suspense, useState } from 'react';
import { t } from '../../../shared/words/words';
import { send } from '../kit/feedback';
import { Toggle } from '../kit/fields/fields';
import { useStageView } from '../kit/stage-view';

const DevicesPanel = lazy(() => import('./devices-panel'));

export function RecordToggle(): ReactNode {
  const { recording } = useStageView();
  // The first tick waits for the stage to load its part.
  const [asked, setAsked] = useState<boolean>();
  async function change(isOn: boolean): Promise<void> {
    setAsked(isOn);
    await send({ type: 'record', isOn });
    setAsked(undefined);
  }
  return <Toggle label={t('Record|verb')} value={asked ?? recording?.isOn ?? false} onChange={change} />;
}

export function RecordFields(): ReactNode {
  const { recording } = useStageView();
  return <Suspense>{recording?.isOn && <DevicesPanel recording={recording} />}</Suspense>;
}
