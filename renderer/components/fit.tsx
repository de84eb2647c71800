import { type ReactNode, useEffect, useLayoutEffect, useRef } from 'react';

/** Chromium keeps a font for every size that it has laid out, so the sizes to try are few and always the same. */
const scaleAt = (step: number): number => 0.93 ** step;
const LAST_STEP = 35;
/** Below this, breaking a long word reads better than shrinking further to keep it whole. */
const BREAK_WORDS_BELOW = 0.45;
/** A pixel is allowed for rounding, unless the text is so small that a pixel is much of its last line. */
const NO_SLACK_BELOW = 0.2;

function largestScale(box: HTMLElement, content: HTMLElement): number {
  // Right-to-left text overflows to the left, which only its own paragraph can measure.
  const leftward = [...content.querySelectorAll('p')].filter((one) => getComputedStyle(one).direction === 'rtl');
  const fitsAt = (step: number): boolean => {
    content.style.fontSize = `${scaleAt(step)}em`;
    if (leftward.some(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth + 1)) return false;
    const slack = scaleAt(step) < NO_SLACK_BELOW ? 0 : 1;
    return content.scrollWidth <= box.clientWidth + 1 && content.offsetHeight <= box.clientHeight + slack;
  };
  if (fitsAt(0)) return 1;
  let [tooLarge, smallEnough] = [0, LAST_STEP];
  while (smallEnough - tooLarge > 1) {
    // Most text needs only a few steps, so the search starts near the top.
    const step = Math.min(tooLarge * 2 + 2, Math.floor((tooLarge + smallEnough) / 2));
    if (fitsAt(step)) smallEnough = step;
    else tooLarge = step;
  }
  fitsAt(smallEnough);
  return scaleAt(smallEnough);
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
