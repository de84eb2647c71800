import * as z from 'zod';

export const PLACES_SECONDS = { min: 5, max: 300 };
export const SCENE_MINUTES = { min: 1, max: 30 };

/** “Everyone is playing”, as a troupe has it. */
export const handsFreeSchema = z.object({
  isOn: z.boolean(),
  placesSeconds: z.int().min(PLACES_SECONDS.min).max(PLACES_SECONDS.max),
  /** The aim of a scene that has no clock of its own. */
  sceneMinutes: z.int().min(SCENE_MINUTES.min).max(SCENE_MINUTES.max),
  catchesUp: z.boolean(),
});

export type HandsFree = z.infer<typeof handsFreeSchema>;

export const HANDS_ON: HandsFree = { isOn: false, placesSeconds: 20, sceneMinutes: 4, catchesUp: false };
