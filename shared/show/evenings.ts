import { type Message, msg } from '../words/words';

export const EVENING_IDS = ['workshop', 'rehearsal', 'show'] as const;
export type EveningId = (typeof EVENING_IDS)[number];

/** The activity that runs all three. */
export const PLANNED = 'workshop';

/** The sorts of plan, as users meet them. */
export const EVENINGS: Record<EveningId, { title: Message; tagline: Message }> = {
  workshop: { title: msg('Workshop'), tagline: msg('Drills and partners, finished on time.') },
  rehearsal: { title: msg('Rehearsal'), tagline: msg('Warm up, play, and give notes.') },
  show: { title: msg('Show|noun'), tagline: msg('An audience, music and a score.') },
};
