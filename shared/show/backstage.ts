import type { Games } from '../evening/host-and-guest';
import type { Show } from './show';

/** The cues that tell the players how time stands. A house that is not shown the clock does not hear them. */
const BACKSTAGE_CUES = ['wrap', 'overtime', 'warning', 'block-end', 'step', 'lead', 'may-finish'];

export const isBackstageCue = (name: string): boolean => BACKSTAGE_CUES.includes(name);

/** There is a house, and neither the block nor the beat has asked for it to see the clock. */
export const isClockBackstage = ({ hasAudience }: Show, { host, guest }: Games): boolean =>
  hasAudience === true && ![host, guest].some((game) => game?.activity.showsClock?.(game.state));
