import type { Duration } from './time';

/** A run as people want to keep it. One shape serves the screen, the PDF and the chat. */
export interface Keepsake {
  /** What this is: "Playbill", "Docket". */
  kind: string;
  title: string;
  subtitle: string;
  sections: KeepsakeSection[];
}

export type KeepsakeSection = { heading: string } & (
  | { layout: 'list'; rows: { lead?: string; text: string; aside?: string }[] }
  | { layout: 'quotes'; quotes: { text: string; by?: string }[] }
  | { layout: 'chart'; bars: { label: string; planned: Duration; actual: Duration }[] }
);
