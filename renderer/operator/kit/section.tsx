import type { ReactNode } from 'react';

export function Section({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className="section">
      <h2 className="eyebrow">{title}</h2>
      {children}
    </section>
  );
}
