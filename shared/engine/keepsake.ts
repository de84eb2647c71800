import { unquoted } from '../util/quotes';
import { type Duration, formatDuration } from '../util/time';
import { locale, t } from '../words/words';
import type { Face } from './staging';

/** A run as people want to keep it. One shape serves the screen, the PDF and the chat. */
export interface Keepsake {
  /** What this is: "Playbill", "Docket". */
  kind: string;
  title: string;
  subtitle: string;
  sections: KeepsakeSection[];
  /** Of the troupe that played it. */
  face?: Face | undefined;
}

/** What players take home. It holds nothing of the leader's, and no secret that was never revealed. */
export interface Handout {
  keepsake: Keepsake;
  homework?: string | undefined;
}

export type KeepsakeSection = { heading: string } & (
  | { layout: 'list'; rows: { lead?: string; text: string; aside?: string }[] }
  | { layout: 'quotes'; quotes: { text: string; by?: string }[] }
  | { layout: 'passages'; passages: { title: string; text: string }[] }
  | { layout: 'chart'; bars: { label: string; planned: Duration; actual: Duration }[] }
);

const headed = (heading: string | undefined, text: string): string =>
  heading && text ? t('{heading}: {text}', { heading, text }) : heading || text;
const withAside = (text: string, aside: string | undefined): string => (aside ? `${text} (${aside})` : text);

function linesOf(section: KeepsakeSection): string[] {
  switch (section.layout) {
    case 'list':
      return section.rows.map(({ lead, text, aside }) => withAside(headed(lead, text), aside));
    case 'quotes':
      return section.quotes.map(({ text, by }) => withAside(t('“{quotation}”', { quotation: unquoted(text) }), by));
    case 'passages':
      return section.passages.map(({ title, text }) => headed(title, text));
    case 'chart':
      return section.bars.map(({ label, planned, actual }) =>
        t('{block}: {actual} (planned {planned})', {
          block: label,
          actual: formatDuration(actual),
          planned: formatDuration(planned),
        }),
      );
  }
}

export const isEmptySection = (section: KeepsakeSection): boolean => linesOf(section).length === 0;

/** Plain text to paste into a chat. */
export function keepsakeText({ title, subtitle, sections, face }: Keepsake): string {
  const blocks = sections
    .filter((section) => !isEmptySection(section))
    .map((section) => [section.heading.toLocaleUpperCase(locale()), ...linesOf(section)]);
  return [[...(face?.name ? [face.name] : []), title, subtitle], ...blocks]
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}
