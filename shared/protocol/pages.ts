import type { Handout, Keepsake, KeepsakeSection } from '../engine/keepsake';
import type { PlayerId } from '../people/roster';
import type { Instant } from '../util/time';

/** A note, as one player would get it. */
export interface PageNote {
  /** Names the note and its reader. */
  id: string;
  scene: string;
  text: string;
  isNextTime: boolean;
}

/** What all the pages of a run have in common. */
export interface CommonPage extends Handout {
  day: Instant;
  /** Of the games that were played inside it. */
  games: Keepsake[];
}

export interface OwnPage {
  /** Nothing on the shared phone. */
  name: string;
  played: KeepsakeSection;
  notes: PageNote[];
}

export const NOBODYS: OwnPage = { name: '', played: { heading: '', layout: 'list', rows: [] }, notes: [] };

/** The page that one player takes home. */
export type HomePage = CommonPage & OwnPage & { troupe: string; ink: string | null };

/** What the director looks through before sending, saving or printing. */
export interface Proofs {
  /** Changes with any note, so that none is sent unseen. */
  edition: string;
  common: Omit<HomePage, keyof OwnPage>;
  /** `onPhone` has the ids of the notes that the player's phone shows, or is null if they have no phone. */
  players: (OwnPage & { id: PlayerId; onPhone: string[] | null })[];
  /** The ids of the notes that were left out of the last sending. */
  leftOut: string[];
}
