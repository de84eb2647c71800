import { useEffect, useState } from 'react';
import { isoDayOf, MINUTE } from '../../../shared/util/time';

const today = (): string => isoDayOf(Date.now());

/** It moves on by itself, since a laptop may be left open from one class to the next. */
export function useToday(): string {
  const [day, setDay] = useState(today);
  useEffect(() => {
    const timer = setInterval(() => setDay(today()), MINUTE);
    return () => clearInterval(timer);
  }, []);
  return day;
}
