import { refuse } from '../../shared/engine/ruling';
import type { StageCommand } from '../../shared/protocol/commands';
import type { Answer, Request, StageMessage, TurnAway } from '../../shared/protocol/messages';
import { t } from '../../shared/words/words';
import { isSealed } from './address';
import { hostNow, takeReading } from './clock';
import { browsersLanguage, fetchCatalogue, hasFetched, showIn, switchTo } from './language';
import { notice } from './rulings';
import { createSignal, useSignal } from './signal';
import { openWire, type SocketOptions, type Wire } from './wire';

type LinkState = { phase: 'connecting' | 'live' | 'lost' | 'turnedAway'; reason?: TurnAway };

// A page has one link to the stage, so this module is that link.
const state = createSignal<LinkState>({ phase: 'connecting' });
const view = createSignal<unknown>(null);
const waiting = new Map<string, (answer: Answer) => void>();
const listeners = new Set<(message: StageMessage) => void>();
let wire: Wire | null = null;
let held: StageMessage[] | null = null;
let stampsTaps = false;
/** The revision of the view on screen, by which the stage knows a press that was aimed at a state which has gone. */
let seen: number | undefined;

const unreachable = (): string => t('Make Haste cannot be reached just now. Try again once it is back.');
const offline = (): Answer => ({ ruling: refuse(unreachable) });

export const isDesktop = window.stageBridge !== undefined;

// Scanning another code may change only what follows the #, for which a browser loads nothing.
if (isSealed) window.addEventListener('hashchange', () => location.reload());

/** `crypto.randomUUID` is missing on plain HTTP. */
export function newId(): string {
  return [...crypto.getRandomValues(new Uint8Array(12))].map((byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** For whatever drives the page from outside: which view it shows, and how many answers it still waits for. */
function showProgress(): void {
  Object.assign(document.documentElement.dataset, { revision: seen, waiting: waiting.size });
}

function receive(text: string): void {
  const message = JSON.parse(text) as StageMessage;
  if ('clock' in message) takeReading(message.clock);
  takeInTurn(message);
}

/** A view waits for its language's catalogue, and whatever follows waits for the view. */
function takeInTurn(message: StageMessage): void {
  if (held) return void held.push(message);
  if (message.type !== 'view' || hasFetched(message.language)) return void take(message);
  held = [message];
  void fetchCatalogue(message.language).then(() => {
    const messages = held ?? [];
    held = null;
    messages.forEach(takeInTurn);
  });
}

function take(message: StageMessage): void {
  if (message.type === 'view') {
    showIn(message.language);
    seen = message.revision;
    view.set(message.view);
  }
  if (message.type === 'answer') {
    waiting.get(message.id)?.(message);
    waiting.delete(message.id);
  }
  showProgress();
  if (['connecting', 'lost'].includes(state.get().phase)) state.set({ phase: 'live' });
  if (notice.get()?.text === unreachable()) notice.set(null);
  for (const listener of listeners) listener(message);
}

export function connect(options: SocketOptions = { isEager: false }): void {
  wire?.close();
  stampsTaps = options.isEager;
  state.set({ phase: 'connecting' });
  wire = openWire(options, {
    onText: receive,
    onLost() {
      for (const answer of waiting.values()) answer(offline());
      waiting.clear();
      showProgress();
      if (state.get().phase === 'live') state.set({ phase: 'lost' });
    },
    async onTurnedAway(reason) {
      // With no view to say which language this page is in, it is its own.
      if (view.get() === null) await switchTo((options.language ?? browsersLanguage)());
      state.set({ phase: 'turnedAway', reason });
    },
  });
}

/** Shows nothing, whatever the answer. Each page's `send` also shows the ruling. */
export function sendQuietly(command: StageCommand): Promise<Answer> {
  const request: Request = { id: newId(), command, seen, ...(stampsTaps && { sentAt: hostNow() }) };
  return new Promise((resolve) => {
    if (wire?.send(JSON.stringify(request))) waiting.set(request.id, resolve);
    else resolve(offline());
    showProgress();
  });
}

export function onMessage<Type extends StageMessage['type']>(
  type: Type,
  listener: (message: Extract<StageMessage, { type: Type }>) => void,
): void {
  listeners.add((message) => message.type === type && listener(message as Parameters<typeof listener>[0]));
}

/** The latest view, which stays while the link is down. The page knows which kind it is sent. */
export const currentView = <View>(): View | null => view.get() as View | null;
export const useView = <View>(): View | null => useSignal(view) as View | null;

export const useLinkState = (): LinkState => useSignal(state);
export const useIsLinked = (): boolean => useLinkState().phase === 'live';
