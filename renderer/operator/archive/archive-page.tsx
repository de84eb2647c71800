import { type ReactNode, useState } from 'react';
import { t } from '../../../shared/words/words';
import { BackupTab } from './backup-tab';
import { LinesTab } from './lines-tab';
import { RunsTab } from './runs-tab';
import { TabbedPage } from './two-panes';

type Tab = 'runs' | 'lines' | 'backup';

export default function ArchivePage(): ReactNode {
  const [tab, setTab] = useState<Tab>('runs');
  const names = { runs: t('Runs|games played'), lines: t('Remembered lines'), backup: t('Backup and sharing') };
  return (
    <TabbedPage
      title={t('The Archive')}
      tabs={{ label: t('Part of the Archive'), names, value: tab, onChange: setTab }}
    >
      {tab === 'runs' && <RunsTab />}
      {tab === 'lines' && <LinesTab />}
      {tab === 'backup' && <BackupTab />}
    </TabbedPage>
  );
}
