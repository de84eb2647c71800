import { type ReactNode, Suspense, useState } from 'react';
import { FIRST_TROUPE } from '../../../shared/documents/troupe';
import { PLANNED } from '../../../shared/show/evenings';
import { allWorded } from '../../../shared/words/tables';
import { msg, t } from '../../../shared/words/words';
import { useOperatorScreens } from '../activity-screens';
import { OpenAction } from '../archive/backup-tab';
import { TabbedPage, TwoPanes } from '../archive/two-panes';
import { DialogAction } from '../kit/action';
import { useTroupe } from '../kit/troupe-shelf';
import { NextTime } from '../notes/next-time';
import { Company } from '../setup/company';
import { FairnessTab } from './fairness-tab';
import { HandOverForm } from './hand-over-form';
import { RegisterTab } from './register-tab';
import '../setup/setup.css';

const TABS = { weeks: msg('People and weeks'), register: msg('Register|of attendance'), fairness: msg('Fairness') };

function Weeks(): ReactNode {
  const { Course } = useOperatorScreens(PLANNED);
  return Course && <Course />;
}

/** All about the chosen troupe or class. */
export default function ClassPage(): ReactNode {
  const [tab, setTab] = useState<keyof typeof TABS>('weeks');
  const { id, troupe } = useTroupe();
  const isCovered = troupe?.handovers?.isCovered ?? false;
  const handOver = (
    <DialogAction label={isCovered ? t('Hand back') : t('Hand over')} isDisabled={!troupe}>
      {(close) => <HandOverForm troupe={id} isCovered={isCovered} onDone={close} />}
    </DialogAction>
  );
  return (
    <TabbedPage
      title={(troupe ?? FIRST_TROUPE).name.trim() || t('Unnamed')}
      tabs={{ label: t('Part of the class’s page'), names: allWorded(TABS), value: tab, onChange: setTab }}
      tools={
        <>
          <OpenAction label={t('Open a file')} />
          {handOver}
        </>
      }
    >
      {tab === 'weeks' && (
        <TwoPanes key={id} side={<Company players={[]} />}>
          <NextTime />
          <Suspense>
            <Weeks />
          </Suspense>
        </TwoPanes>
      )}
      {tab === 'register' && <RegisterTab />}
      {tab === 'fairness' && <FairnessTab />}
    </TabbedPage>
  );
}
