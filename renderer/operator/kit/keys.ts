import { useEffect, useEffectEvent } from 'react';
import { type Message, msg, t } from '../../../shared/words/words';
import { createSignal } from '../../link/signal';

export interface Binding {
  /** One character, or a key's name such as `Home`. */
  key: string;
  label: string;
  press(): void;
  release(): void;
}

/** Hides private reminders, in a dialog too. Every letter has a use in some game, and a game block has reminders. */
export const PRIVACY_KEY = '*';

const CAPS: Record<string, Message> = { Home: msg('Home|key'), Space: msg('Space|key'), Esc: msg('Esc|key') };

/** What is printed on the key, on this language’s keyboards. */
export const capOf = (key: string): string => (CAPS[key] ? t(CAPS[key]) : key);

/** Every key that is on offer now. Where two share a key, the later one wins. */
export const bindings = createSignal<readonly Binding[]>([]);

export function bindingFor(key: string | undefined): Binding | undefined {
  return bindings
    .get()
    .filter((binding) => binding.key.toLowerCase() === key?.toLowerCase())
    .at(-1);
}

/** Offers a key for as long as the component is on screen. */
export function useKey(key: string | undefined, label: string, onPress: () => void, onRelease?: () => void): void {
  const press = useEffectEvent(onPress);
  const release = useEffectEvent(() => onRelease?.());
  useEffect(() => {
    if (!key) return;
    const binding = { key, label, press, release };
    bindings.set([...bindings.get(), binding]);
    return () => bindings.set(bindings.get().filter((other) => other !== binding));
  }, [key, label]);
}
