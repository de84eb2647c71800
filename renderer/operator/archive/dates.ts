import type { Instant } from '../../../shared/util/time';
import { locale } from '../../../shared/words/words';
import { shownTime } from '../../components/shown-time';

const formats: Record<string, Intl.DateTimeFormat> = {};

function dayFormat(): Intl.DateTimeFormat {
  const format =
    formats[locale()] ?? new Intl.DateTimeFormat(locale(), { day: 'numeric', month: 'long', year: 'numeric' });
  formats[locale()] = format;
  return format;
}

export const dayOf = (instant: Instant): string => dayFormat().format(instant).replaceAll(' ', '\u00a0');
export const dayAndTimeOf = (instant: Instant): string => `${dayOf(instant)}, ${shownTime(instant)}`;
