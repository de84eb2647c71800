import type { ReactNode } from 'react';
import { scrollable } from '../kit/focus';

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
