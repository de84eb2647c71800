import type { Card } from './stage-chart';

interface Covers {
  isBlackout: boolean;
  message: string | null;
  card: Card | null;
  hasAudience: boolean;
}

/** How to play and the join code are not shown to a house. */
export const coversPicture = ({ isBlackout, message, card, hasAudience }: Covers): boolean =>
  isBlackout || Boolean(message) || (card === 'howToPlay' || card === 'join' ? !hasAudience : card !== null);
