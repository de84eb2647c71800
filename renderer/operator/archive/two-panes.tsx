import type { ReactNode } from 'react';
import { t } from '../../../shared/words/words';
import { Action } from '../kit/action';
import { send } from '../kit/feedback';
import { Choice, optionsOf } from '../kit/fields/fields';
import { scrollable } from '../kit/focus';
import { usePageKeys } from '../kit/page-keys';
import './archive.css';

interface PageProps<Tab extends string> {
  title: string;
  tabs: { label: string; names: Record<Tab, string>; value: Tab; onChange(tab: NoInfer<Tab>): void };
  tools?: ReactNode;
  children: ReactNode;
}

/** The frame of the Archive and of a class's page. */
export function TabbedPage<Tab extends string>({ title, tabs, tools, children }: PageProps<Tab>): ReactNode {
  const { names, ...choice } = tabs;
  usePageKeys();
  return (
    <div className="archive">
      <div className="strip archive-top">
        <h1 dir="auto">{title}</h1>
        <Choice {...choice} hidesLabel options={optionsOf(names)} />
        <div className="strip">
          {tools}
          <Action label={t('Home|the first screen')} keyName="Home" onPress={() => send({ type: 'goHome' })} />
        </div>
      </div>
      {children}
    </div>
  );
}

/** The choices on the left, and what they bring up on the right. Each scrolls by itself, by keyboard too. */
export function TwoPanes({ side, children }: { side: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className="archive-panes">
      <div className="console-column" {...scrollable}>
        {side}
      </div>
      <div className="console-column" {...scrollable}>
        {children}
      </div>
    </div>
  );
}

export function Nothing({ children }: { children: ReactNode }): ReactNode {
  return <p className="archive-nothing">{children}</p>;
}
