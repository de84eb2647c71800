/** The cues that tell the players how time stands. A house that is not shown the clock does not hear them. */
const BACKSTAGE_CUES = ['wrap', 'overtime', 'warning', 'block-end', 'step', 'lead', 'may-finish'];

export const isBackstageCue = (name: string): boolean => BACKSTAGE_CUES.includes(name);
