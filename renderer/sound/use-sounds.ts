import { useEffect } from 'react';
import type { SoundBed } from '../../shared/protocol/messages';
import type { Language } from '../../shared/words/languages';
import { isDesktop, onMessage, sendQuietly, useIsLinked } from '../link/link';
import { useSignal } from '../link/signal';
import { isBlocked as blocked, loudspeaker, isSpeakerGone as speakerGone } from './loudspeaker';
import { fadeSounds, followBed, playSounds, silence } from './player';

onMessage('sounds', (order) => void playSounds(order));
onMessage('fadeSounds', ({ item }) => fadeSounds(item));
onMessage('soundBed', ({ bed }) => follow(bed));
onMessage('speak', (order) => void speech?.then(({ speak }) => speak(order)));

/** Loaded only by a page that has been asked to speak. */
let speech: Promise<typeof import('./speech')> | undefined;
let speaks = false;
let roomsLanguage: Language = 'en';

function follow(bed: SoundBed | null): void {
  followBed(bed);
  const isWanted = bed?.speaks ?? false;
  if (isWanted === speaks) return;
  speaks = isWanted;
  speech ??= import('./speech');
  void speech.then(({ setSpeaking }) => setSpeaking(isWanted, roomsLanguage));
}

let hasReported = false;

/** Lets this page play the sounds when the stage picks it to, and tells the stage when it cannot. Hold cuts them off. */
export function useSounds(isInRun: boolean, isHeld: boolean, spoken: Language): void {
  useEffect(() => {
    roomsLanguage = spoken;
    if (speaks) void speech?.then(({ setSpeaking }) => setSpeaking(speaks, spoken));
  }, [spoken]);
  const isBlocked = useSignal(blocked);
  const isSpeakerGone = useSignal(speakerGone);
  const isLinked = useIsLinked();
  useEffect(() => {
    if (isHeld || isBlocked) silence();
  }, [isHeld, isBlocked]);
  useEffect(() => {
    // A page that has not been clicked finds out before the first cue whether it may sound.
    if (isInRun && !isDesktop && !navigator.userActivation?.hasBeenActive) loudspeaker();
  }, [isInRun]);
  useEffect(() => {
    // Nothing could stop the music while the stage is out of reach. It is told afresh on its return.
    if (!isLinked) return follow(null);
    hasReported ||= isBlocked || isSpeakerGone;
    if (hasReported) void sendQuietly({ type: 'reportHearing', isBlocked, isSpeakerGone });
  }, [isLinked, isBlocked, isSpeakerGone]);
}
