import type { Speech } from '../../shared/protocol/messages';
import { sortBy } from '../../shared/util/lists';
import { sendQuietly } from '../link/link';
import { dip } from './loudspeaker';

/** In milliseconds. A system with no voices never says so, and one with thousands takes seconds to list them. */
const TIME_TO_LIST = 15_000;

/** Null once it is known that there is none. */
let voice: SpeechSynthesisVoice | null | undefined;
let giveUp: ReturnType<typeof setTimeout> | undefined;
let queue: (Speech & { volume: number })[] = [];
/** The first of the queue. A browser sends no `end` for an utterance that nothing refers to. */
let speaking: SpeechSynthesisUtterance | null = null;

/** One that is not local would send the players' names over the network. */
function bestOf(voices: SpeechSynthesisVoice[]): SpeechSynthesisVoice | undefined {
  const language = document.documentElement.lang.slice(0, 2);
  const usable = voices.filter(({ localService, lang }) => localService && lang.split(/[-_]/)[0] === language);
  // eSpeak marks its novelty voices with a plus, and macOS lists its own as American.
  const faults = (one: SpeechSynthesisVoice): boolean[] => [one.name.includes('+'), !one.default, one.lang !== 'en-GB'];
  return sortBy(usable, (one) => faults(one).map(Number))[0];
}

function sayNext(): void {
  if (voice === null) queue = [];
  const [call] = queue;
  if (speaking || (call && !voice)) return;
  dip(call !== undefined);
  if (!call) return;
  const utterance = new SpeechSynthesisUtterance(call.text);
  const onend = (): void => {
    if (speaking !== utterance) return;
    speaking = null;
    queue.shift();
    sayNext();
  };
  speaking = Object.assign(utterance, { voice, lang: voice?.lang, volume: call.volume, onend, onerror: onend });
  speechSynthesis.speak(utterance);
}

function drop(isStale: (call: Speech) => boolean): void {
  if (speaking && queue[0] && isStale(queue[0])) {
    speaking = null;
    speechSynthesis.cancel();
  }
  queue = queue.filter((call) => !isStale(call));
}

function settleOn(found: SpeechSynthesisVoice | null): void {
  clearTimeout(giveUp);
  voice = found;
  void sendQuietly({ type: 'reportVoice', isMissing: found === null });
  sayNext();
}

function findVoice(): void {
  const voices = speechSynthesis.getVoices();
  if (voices.length > 0) settleOn(bestOf(voices) ?? null);
}

/** Asking for the voices starts the system's speech service, so it waits until this page may have to speak. */
export function setSpeaking(isWanted: boolean): void {
  clearTimeout(giveUp);
  speechSynthesis.onvoiceschanged = isWanted ? findVoice : null;
  if (isWanted) {
    giveUp = setTimeout(() => settleOn(null), voice === null ? 0 : TIME_TO_LIST);
    findVoice();
  } else {
    drop(() => true);
    sayNext();
  }
}

export function speak({ calls, stale, volume }: { calls: Speech[]; stale: number[]; volume: number }): void {
  drop(({ id }) => stale.includes(id));
  queue.push(...calls.map((call) => ({ ...call, volume })));
  sayNext();
}
