import NoSleep from 'nosleep.js';

/**
 * Plain HTTP has no wake lock, so this falls back on a silent looping video, which a browser starts
 * only from a tap and stops when the page is hidden. Every tap therefore starts it again.
 */
export function stayAwake(): void {
  const noSleep = new NoSleep();
  document.addEventListener('click', () => void noSleep.enable().catch(() => {}), true);
}
