import { useEffect, useReducer } from 'react';
import type { Duration } from '../../shared/util/time';

export const useRenderAgain = (): (() => void) => useReducer((count: number) => count + 1, 0)[1];

/** For what depends on a clock. `delay` is asked after each render, and null means that nothing will change. */
export function useRenderAfter(delay: () => Duration | null): void {
  const renderAgain = useRenderAgain();
  useEffect(() => {
    const wait = delay();
    if (wait === null) return;
    const timer = setTimeout(renderAgain, wait);
    return () => clearTimeout(timer);
  });
}
