import type { AudienceScreens } from '../activities/screens';

const found = import.meta.glob<AudienceScreens<unknown>>('../activities/*/audience.tsx', {
  eager: true,
  import: 'screens',
});

export const audienceScreens = (activity: string): AudienceScreens<unknown> | undefined =>
  found[`../activities/${activity}/audience.tsx`];
