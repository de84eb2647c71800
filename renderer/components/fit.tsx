import { type ReactNode, useCallback, useEffect, useLayoutEffect, useRef } from 'react';

/** Chromium keeps a font for every size that it has laid out, so the sizes to try are few and always the same. */
const scaleAt = (step: number): number => 0.93 ** step;
const LAST_STEP = 35;
/** Up to here, trying each step in turn takes the fewest layouts, since the last to be tried is the one to keep. */
const FEW_STEPS = 4;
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
  const isNearlyThere =
    Math.max(content.offsetHeight / box.clientHeight, content.scrollWidth / box.clientWidth) <= 1 / scaleAt(FEW_STEPS);
  let [tooLarge, smallEnough] = [0, LAST_STEP];
  while (smallEnough - tooLarge > 1) {
    // Each try is a layout. Most text needs only a few steps, so the search starts near the top.
    const stride = isNearlyThere && tooLarge < FEW_STEPS ? 1 : tooLarge + 2;
    const step = Math.min(tooLarge + stride, Math.floor((tooLarge + smallEnough) / 2));
    if (fitsAt(step)) smallEnough = step;
    else tooLarge = step;
  }
  fitsAt(smallEnough);
  return scaleAt(smallEnough);
}

function shrinkToFit(box: HTMLElement, content: HTMLElement): void {
  content.style.overflowWrap = 'normal';
  if (largestScale(box, content) >= BREAK_WORDS_BELOW) return;
  content.style.overflowWrap = 'anywhere';
  largestScale(box, content);
}

const sizesOf = (...elements: HTMLElement[]): string =>
  elements.map(({ offsetWidth, offsetHeight }) => `${offsetWidth} ${offsetHeight}`).join();

/** Shrinks its content until all of it shows. The box needs a size of its own, and the content is sized in `em`. */
export function Fit({ className = '', children }: { className?: string; children: ReactNode }): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const content = useRef<HTMLDivElement>(null);
  const fitted = useRef<{ text: string | null; sizes: string }>(null);

  const shrink = useCallback(() => {
    if (!box.current || !content.current) return;
    shrinkToFit(box.current, content.current);
    fitted.current = { text: box.current.textContent, sizes: sizesOf(box.current, content.current) };
  }, []);

  useLayoutEffect(() => {
    if (box.current?.textContent !== fitted.current?.text) shrink();
  });

  useEffect(() => {
    const elements = [box.current, content.current].filter((element) => element !== null);
    let frame = 0;
    const refit = (): void => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(shrink);
    };
    // It also reports the sizes that a fit has just made, and fitting those again would double the work of a slide.
    const observer = new ResizeObserver(() => sizesOf(...elements) !== fitted.current?.sizes && refit());
    for (const element of elements) observer.observe(element);
    document.fonts.addEventListener('loadingdone', refit);
    return () => {
      cancelAnimationFrame(frame);
      observer.disconnect();
      document.fonts.removeEventListener('loadingdone', refit);
    };
  }, [shrink]);

  return (
    <div ref={box} className={`fit ${className}`}>
      <div ref={content} className="fit-content">
        {children}
      </div>
    </div>
  );
}
