import type { ReactNode } from 'react';

/** The choices on the left, and what they bring up on the right. Each scrolls by itself, by keyboard too. */
export function TwoPanes({ side, children }: { side: ReactNode; children: ReactNode }): ReactNode {
  const scrollable = { tabIndex: 0 };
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
