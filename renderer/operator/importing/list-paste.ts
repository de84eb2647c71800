import { useEffect, useEffectEvent } from 'react';

/** Takes text that is pasted anywhere but into a field. */
export function useListPaste(onText: (text: string) => void): void {
  const take = useEffectEvent(onText);
  useEffect(() => {
    const heed = ({ clipboardData }: ClipboardEvent): void => {
      const text = clipboardData?.getData('text/plain') ?? '';
      const isTyping = document.activeElement?.matches('textarea, input[type=text], input[type=search]');
      if (text.trim() && !isTyping) take(text);
    };
    window.addEventListener('paste', heed);
    return () => window.removeEventListener('paste', heed);
  }, []);
}
