import type { ReactNode } from 'react';
import { isEmptySection, type KeepsakeSection } from '../../shared/engine/keepsake';
import { unquoted } from '../../shared/util/quotes';
import { formatDuration } from '../../shared/util/time';
import { msg, t } from '../../shared/words/words';
import './sheet.css';

/** An English phrase keeps its order even when it begins with a right-to-left name. */
function Aside({ text }: { text: string }): ReactNode {
  return (
    <bdi className="keepsake-aside" dir={/[a-z]/i.test(text) ? 'ltr' : 'auto'}>
      {text}
    </bdi>
  );
}

// biome-ignore-start lint/suspicious/noArrayIndexKey: a keepsake never changes order, and its rows can repeat
const BARS = { planned: msg('{length} planned'), actual: msg('{length} actual') };

function SectionBody({ section }: { section: KeepsakeSection }): ReactNode {
  switch (section.layout) {
    case 'list':
      return section.rows.map(({ lead, text, aside }, index) => (
        <p key={index} className="keepsake-row">
          {lead && <bdi className="keepsake-lead">{lead}</bdi>}
          <bdi className="keepsake-text">{text}</bdi>
          {aside && <Aside text={aside} />}
        </p>
      ));
    case 'quotes':
      return section.quotes.map(({ text, by }, index) => (
        <blockquote key={index}>
          <p dir="auto">{t('“{quotation}”', { quotation: unquoted(text) })}</p>
          {by && <Aside text={by} />}
        </blockquote>
      ));
    case 'passages':
      return section.passages.map(({ title, text }, index) => (
        <div key={index} className="keepsake-passage">
          {title && <h3 dir="auto">{title}</h3>}
          {text && <p dir="auto">{text}</p>}
        </div>
      ));
    case 'chart': {
      const longest = Math.max(1, ...section.bars.flatMap(({ planned, actual }) => [planned, actual]));
      return section.bars.map((bar, index) => (
        <div key={index} className="keepsake-bars">
          <bdi>{bar.label}</bdi>
          <div>
            {(['planned', 'actual'] as const).map((which) => (
              <p key={which} data-bar={which} data-over={bar.actual > bar.planned || undefined}>
                <span style={{ width: `${(bar[which] / longest) * 70}%` }} />
                {t(BARS[which], { length: formatDuration(bar[which]) })}
              </p>
            ))}
          </div>
        </div>
      ));
    }
  }
}

export function KeepsakeSections({ sections }: { sections: KeepsakeSection[] }): ReactNode {
  return sections
    .filter((section) => !isEmptySection(section))
    .map((section, index) => (
      <section key={index}>
        <h2>{section.heading}</h2>
        <SectionBody section={section} />
      </section>
    ));
}
// biome-ignore-end lint/suspicious/noArrayIndexKey: as above
