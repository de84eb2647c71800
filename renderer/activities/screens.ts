import type { ComponentType } from 'react';
import type { Guest } from '../../shared/engine/activity';
import type { Player } from '../../shared/people/roster';

// Each activity's folder has an `audience.tsx`, an `operator.tsx` and a `phone.tsx`, which export
// `screens`. Each page finds its own by file name, so that no page loads another's.

/** Shown as a card on the audience screen, and printed. */
export interface HowToPlay {
  points: { heading: string; text: string }[];
  /** Further rules, for which only the printed card has room. */
  inPrint?: { heading: string; text: string }[];
  credit: string;
}

export interface AudienceScreens<View = never> {
  Slides: ComponentType<{ view: View }>;
  howToPlay(): HowToPlay;
}

export interface SetupProps<Setup> {
  setup: Setup;
  /** Saves as it changes. */
  onChange(changes: Partial<Setup>): void;
  players: Player[];
}

export interface OperatorScreens<Setup = never, View = never> {
  Setup: ComponentType<SetupProps<Setup> & { guests: Guest[] }>;
  /** Its set-up draws the line for the show itself. */
  drawsShow?: true;
  Console: ComponentType<{ view: View }>;
  /** Actions beside the keepsake, once the run has ended. */
  Afterwards?: ComponentType<{ view: View }>;
  /** A host's part of a class's page. */
  Course?: ComponentType;
}

export interface PhoneScreens<View = never> {
  Phone: ComponentType<{ view: View }>;
}
