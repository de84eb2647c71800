import type { Activity } from '../activity';
import type { Format } from './format';
import { troupeFormat } from './troupe';

/** The id of a document of which there is only one, such as the settings. */
export const ONLY = 'current';

export interface LibraryDocument {
  kind: string;
  id: string;
  data: unknown;
}

export function setupFormat({ id, title, setupSchema }: Activity): Format {
  return { kind: `${id}-setup`, noun: `${title} set-up`, schema: setupSchema };
}

/** What users make and edit. */
export function editableFormats(activities: readonly Activity[]): Format[] {
  return [troupeFormat, ...activities.flatMap((activity) => [setupFormat(activity), ...activity.shelves])];
}
