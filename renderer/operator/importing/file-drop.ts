import { useEffect, useEffectEvent } from 'react';
import { isDialogOpen } from '../kit/focus';

/** Takes a file that is dropped anywhere in the window. While a dialog is open, only a taker inside one does. */
export function useFileDrop(onFile: (file: File) => void, { isInDialog = false } = {}): void {
  const take = useEffectEvent((file: File) => {
    if (isInDialog || !isDialogOpen()) onFile(file);
  });
  useEffect(() => {
    const heed = (event: DragEvent): void => {
      // Not translated: the browser’s own word.
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      const [file] = event.type === 'drop' ? Array.from(event.dataTransfer.files) : [];
      if (file) take(file);
    };
    const listening = new AbortController();
    for (const type of ['dragover', 'drop'] as const) window.addEventListener(type, heed, { signal: listening.signal });
    return () => listening.abort();
  }, []);
}
