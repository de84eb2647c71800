import type { Speech } from '../../shared/protocol/messages';
import { sortBy } from '../../shared/util/lists';
import type { Language } from '../../shared/words/languages';
import { sendQuietly } from '../link/link';
import { dip } from './loudspeaker';

/** In milliseconds. A system with no voices never says so, and one with thousands takes seconds to list them. */
const TIME_TO_LIST = 15_000;

/** Undefined until the system has listed them, or has had its time to. */
let voices: SpeechSynthesisVoice[] | undefined;
let roomsLanguage: Language = 'en';
let giveUp: ReturnType<typeof setTimeout> | undefined;
let queue: (Speech & { volume: number })[] = [];
/** The first of the queue. A browser sends no `end` for an utterance that nothing refers to. */
let speaking: SpeechSynthesisUtterance | null = null;

/** One that is not local would send the players' names over the network. */
function voiceFor(language: Language): SpeechSynthesisVoice | undefined {
  const stem = language.slice(0, 2);
  const usable = (voices ?? []).filter(({ localService, lang }) => localService && lang.split(/[-_]/)[0] === stem);
  // eSpeak marks its novelty voices with a plus, and macOS lists its own as American.
  const home = stem === 'en' ? 'en-GB' : `${stem}-${stem.toUpperCase()}`;
  const faults = (one: SpeechSynthesisVoice): boolean[] => [one.name.includes('+'), !one.default, one.lang !== home];
  return sortBy(usable, (one) => faults(one).map(Number))[0];
}

function sayNext(): void {
  if (speaking || (queue.length > 0 && !voices)) return;
  // Another language's voice would make nonsense of a call.
  queue = queue.filter(({ language }) => voiceFor(language));
  const [call] = queue;
  dip(call !== undefined);
  if (!call) return;
  const voice = voiceFor(call.language);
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

function settleOn(found: SpeechSynthesisVoice[]): void {
  clearTimeout(giveUp);
  voices = found;
  void sendQuietly({ type: 'reportVoice', isMissing: !voiceFor(roomsLanguage) });
  sayNext();
}

function findVoice(): void {
  const found = speechSynthesis.getVoices();
  if (found.length > 0) settleOn(found);
}

/** Asking for the voices starts the system's speech service, so it waits until this page may have to speak. */
export function setSpeaking(isWanted: boolean, language: Language): void {
  roomsLanguage = language;
  clearTimeout(giveUp);
  speechSynthesis.onvoiceschanged = isWanted ? findVoice : null;
  if (isWanted) {
    giveUp = setTimeout(() => settleOn([]), voices?.length === 0 ? 0 : TIME_TO_LIST);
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
