import { type ReactNode, useState } from 'react';
import { Action } from '../kit/action';
import { send } from '../kit/feedback';
import { Choice, optionsOf } from '../kit/fields/fields';
import { usePageKeys } from '../kit/page-keys';
import { BackupTab } from './backup-tab';
import { FairnessTab } from './fairness-tab';
import { LinesTab } from './lines-tab';
import { RegisterTab } from './register-tab';
import { RunsTab } from './runs-tab';
import './archive.css';

const TABS = {
  runs: 'Runs',
  lines: 'Remembered lines',
  fairness: 'Fairness',
  register: 'Register',
  backup: 'Backup and sharing',
};

export default function ArchivePage(): ReactNode {
  const [tab, setTab] = useState<keyof typeof TABS>('runs');
  usePageKeys();
  return (
    <div className="archive">
      <div className="strip archive-top">
        <h1>The Archive</h1>
        <Choice
          label="Part of the Archive"
          hidesLabel
          value={tab}
          options={optionsOf(TABS)}
          onChange={(one) => setTab(one)}
        />
        <Action label="Home" keyName="Home" onPress={() => send({ type: 'goHome' })} />
      </div>
      {tab === 'runs' && <RunsTab />}
      {tab === 'lines' && <LinesTab />}
      {tab === 'fairness' && <FairnessTab />}
      {tab === 'register' && <RegisterTab />}
      {tab === 'backup' && <BackupTab />}
    </div>
  );
}
