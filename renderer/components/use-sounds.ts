import { useEffect } from 'react';
import { onMessage } from '../link/link';
import { playSounds, silence } from './sounds';

onMessage('sounds', ({ sounds, volume, device }) => void playSounds(sounds, volume, device));

/** Lets this page play the cues when the stage picks it to. Hold cuts them off. */
export function useSounds(isHeld: boolean): void {
  useEffect(() => {
    if (isHeld) silence();
  }, [isHeld]);
}
