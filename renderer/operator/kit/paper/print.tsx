import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot, type Root } from 'react-dom/client';
import { t } from '../../../../shared/words/words';
import type { HowToPlay } from '../../../activities/screens';
import { isDesktop } from '../../../link/link';
import { Action } from '../action';
import { send } from '../feedback';
import { useStageView } from '../stage-view';
import './print.css';

let paper: { root: Root; holder: HTMLElement; pageSize: CSSStyleSheet } | undefined;

/** Puts pages where only the printer sees them. */
async function layOut(pages: ReactNode, size: string): Promise<void> {
  if (!paper) {
    const holder = document.body.appendChild(document.createElement('div'));
    paper = { holder, root: createRoot(holder), pageSize: new CSSStyleSheet() };
    document.adoptedStyleSheets = [paper.pageSize];
  }
  const { root, holder, pageSize } = paper;
  holder.className = 'paper';
  // Not translated: CSS.
  pageSize.replaceSync(`@page { size: ${size}; margin: 14mm; }`);
  flushSync(() => root.render(pages));
  // Text that is not on screen loads no font by itself.
  // Not translated: CSS.
  const faces = ['1em "EB Garamond Variable"', 'italic 1em "EB Garamond Variable"', '1em "Inter Variable"'];
  const fonts = faces.map((face) => document.fonts.load(face, holder.textContent ?? ''));
  await Promise.allSettled([...fonts, ...[...holder.querySelectorAll('img')].map((picture) => picture.decode())]);
}

/** Print, and in the desktop app Save as PDF, on the paper that Settings names. */
export function PrintActions({ name, pages }: { name: string; pages(): ReactNode }): ReactNode {
  const size = useStageView().settings.paper ?? 'A4';
  const after = (finish: () => unknown) => () => layOut(pages(), size).then(finish);
  return (
    <div className="row">
      <Action label={isDesktop ? t('Print|verb') : t('Print or save as PDF')} onPress={after(() => window.print())} />
      {isDesktop && <Action label={t('Save as PDF')} onPress={after(() => send({ type: 'savePdf', name }))} />}
    </div>
  );
}

/** Begins a new sheet of paper. */
export function Page({
  title,
  subtitle,
  children,
}: {
  title?: string;
  subtitle?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <section className="page">
      {title && <h1 dir="auto">{title}</h1>}
      {subtitle && <p className="page-subtitle">{subtitle}</p>}
      {children}
    </section>
  );
}

export function RulesPage({ title, howToPlay }: { title: string; howToPlay: HowToPlay }): ReactNode {
  return (
    <Page title={title} subtitle={t('How to play')}>
      <dl className="page-rules">
        {[...howToPlay.points, ...(howToPlay.inPrint ?? [])].map(({ heading, text }) => (
          <div key={heading}>
            <dt>{heading}</dt>
            <dd>{text}</dd>
          </div>
        ))}
      </dl>
      <p className="page-credit">{howToPlay.credit}</p>
    </Page>
  );
}
