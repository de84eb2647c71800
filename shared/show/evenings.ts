export const EVENING_IDS = ['workshop', 'rehearsal', 'show'] as const;
export type Evening = (typeof EVENING_IDS)[number];

/** The activity that runs all three. */
export const PLANNED = 'workshop';

/** The sorts of plan, as users meet them. */
export const EVENINGS: Record<Evening, { title: string; tagline: string }> = {
  workshop: { title: 'Workshop', tagline: 'Drills and partners, finished on time.' },
  rehearsal: { title: 'Rehearsal', tagline: 'Warm up, play, and give notes.' },
  show: { title: 'Show', tagline: 'An audience, music and a score.' },
};
