import { type ReactNode, useState } from 'react';
import { BackupTab } from './backup-tab';
import { LinesTab } from './lines-tab';
import { RunsTab } from './runs-tab';
import { TabbedPage } from './two-panes';

const TABS = { runs: 'Runs', lines: 'Remembered lines', backup: 'Backup and sharing' };

export default function ArchivePage(): ReactNode {
  const [tab, setTab] = useState<keyof typeof TABS>('runs');
  return (
    <TabbedPage title="The Archive" tabs={{ label: 'Part of the Archive', names: TABS, value: tab, onChange: setTab }}>
      {tab === 'runs' && <RunsTab />}
      {tab === 'lines' && <LinesTab />}
      {tab === 'backup' && <BackupTab />}
    </TabbedPage>
  );
}
