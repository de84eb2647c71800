import { dateInWords, type Instant } from '../../../shared/util/time';
import { shownTime } from '../../components/shown-time';

export const dayOf = (instant: Instant): string =>
  dateInWords(instant, { day: 'numeric', month: 'long', year: 'numeric' }).replaceAll(' ', '\u00a0');
export const dayAndTimeOf = (instant: Instant): string => `${dayOf(instant)}, ${shownTime(instant)}`;
