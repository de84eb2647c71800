import { type Duration, SECOND } from '../util/time';
import { t } from '../words/words';

/**
 * Something to be said aloud. It is said once, when it joins its activity's list, and is cut short if it leaves the
 * list first. It holds no secret, reminder or note.
 */
export interface Call<CueName extends string = string> {
  /** Nothing is said if it is empty. */
  text: string;
  /** A new key has the same words said again. */
  key?: string | number | undefined;
  /** It is said each time that this cue is raised, and at no other. */
  cue?: CueName;
  /** An audience may hear it. Without this it is for the performers alone. */
  isForHouse?: boolean | undefined;
  /** Instructions, or a list of groups: only for a troupe that has asked for them. */
  isInstruction?: boolean;
}

/** “One minute”, “3 minutes” or “45 seconds”. A voice would spell out “min”. */
export function lengthAloud(length: Duration): string {
  const seconds = Math.round(length / SECOND);
  if (seconds === 60) return t('One minute');
  return seconds < 120
    ? t('{count, plural, one {# second} other {# seconds}}', { count: seconds })
    : t('{count, plural, one {# minute} other {# minutes}}', { count: Math.round(seconds / 60) });
}
