import { type ReactNode, useEffect, useLayoutEffect, useRef } from 'react';

const SMALLEST = 0.08;
/** Below this, breaking a long word reads better than shrinking further to keep it whole. */
const BREAK_WORDS_BELOW = 0.45;

function largestScale(box: HTMLElement, content: HTMLElement): number {
  const fitsAt = (scale: number): boolean => {
    content.style.fontSize = `${scale}em`;
    return content.scrollWidth <= box.clientWidth + 1 && content.offsetHeight <= box.clientHeight + 1;
  };
  if (fitsAt(1)) return 1;
  let [low, high] = [SMALLEST, 1];
  while (high - low > 0.015) {
    const middle = (low + high) / 2;
    if (fitsAt(middle)) low = middle;
    else high = middle;
  }
  fitsAt(low);
  return low;
}

function shrinkToFit(box: HTMLElement | null): void {
  const content = box?.firstElementChild;
  if (!box || !(content instanceof HTMLElement)) return;
  content.style.overflowWrap = 'normal';
  if (largestScale(box, content) >= BREAK_WORDS_BELOW) return;
  content.style.overflowWrap = 'anywhere';
  largestScale(box, content);
}

/** Shrinks its content until all of it shows. The box needs a size of its own, and the content is sized in `em`. */
export function Fit({ className = '', children }: { className?: string; children: ReactNode }): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const fittedText = useRef<string | null>(null);

  useLayoutEffect(() => {
    const text = box.current?.textContent ?? null;
    if (text !== fittedText.current) shrinkToFit(box.current);
    fittedText.current = text;
  });

  useEffect(() => {
    let frame = 0;
    const refit = (): void => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(() => shrinkToFit(box.current));
    };
    const observer = new ResizeObserver(refit);
    for (const element of [box.current, box.current?.firstElementChild]) if (element) observer.observe(element);
    document.fonts.addEventListener('loadingdone', refit);
    return () => {
      cancelAnimationFrame(frame);
      observer.disconnect();
      document.fonts.removeEventListener('loadingdone', refit);
    };
  }, []);

  return (
    <div ref={box} className={`fit ${className}`}>
      <div className="fit-content">{children}</div>
    </div>
  );
}
