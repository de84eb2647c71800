import { PING, TURNED_AWAY, type TurnAway } from '../../shared/protocol/messages';
import { type Duration, SECOND } from '../../shared/util/time';
import type { Language } from '../../shared/words/languages';
import { type Connection, codeInAddress, isSealed, linkAddress } from './address';

interface WireListener {
  onText(text: string): void;
  onLost(): void;
  onTurnedAway(reason: TurnAway): void;
}

/** A way to the stage, which reconnects by itself. */
export interface Wire {
  /** False when the link is down. Nothing is queued, so nothing arrives late. */
  send(text: string): boolean;
  close(): void;
}

declare global {
  interface Window {
    /** The desktop app's preload. */
    stageBridge?: { credential: string; open(receive: (text: string) => void): void; send(text: string): void };
  }
}

type Dialler = (onText: (text: string) => void) => Connection;

export interface SocketOptions {
  /** A phone's token, as it is at each dial. */
  seat?(): string;
  /** A phone's own, which it is sent its views in. */
  language?(): Language;
  /** A phone asks often whether its link is alive. A screen on a cable goes by the stage's heartbeat. */
  isEager: boolean;
}

const CHECK_EVERY: Duration = 600;
const LONGEST_HANDSHAKE: Duration = 5 * SECOND;
const LONGEST_PROBE: Duration = 2.5 * SECOND;
/** After about this many failed dials, Chromium begins to hold each new one back, in the end by 1 to 5 s. */
const FAILURES_BEFORE_DELAY = 20;

function openSocketWire(newConnection: Dialler, isEager: boolean, listener: WireListener): Wire {
  const longestSilence = isEager ? 2.5 * CHECK_EVERY : 25 * SECOND;
  // A browser connects these one at a time, so one that was sent into dead Wi-Fi holds up the rest.
  const attempts = new Map<Connection, number>();
  let live: Connection | null = null;
  let heardAt = 0;
  let failures = 0;
  let isRefused = false;
  let isClosed = false;

  function drop(connection: Connection): void {
    const { socket } = connection;
    socket.onmessage = null;
    socket.onclose = null;
    socket.close();
    if (attempts.delete(connection)) failures += 1;
    if (connection !== live) return;
    live = null;
    listener.onLost();
  }

  function dial(): void {
    const connection = newConnection((text) => {
      heardAt = performance.now();
      if (live !== connection) {
        attempts.delete(connection);
        [...attempts.keys()].forEach(drop);
        live = connection;
        failures = 0;
        isRefused = false;
      }
      listener.onText(text);
    });
    attempts.set(connection, performance.now());
    connection.socket.onclose = ({ code, reason }) => {
      drop(connection);
      if (code !== TURNED_AWAY) return;
      close();
      listener.onTurnedAway(reason as TurnAway);
    };
  }

  function dropOlderThan(age: Duration): void {
    for (const [connection, since] of attempts) if (performance.now() - since > age) drop(connection);
  }

  /**
   * A plain request neither waits behind a dial nor counts as a failed one, so it tells when a dial is worth making.
   * It cannot do the whole job: in a long silence, six that hang use up the browser's connections to the host.
   */
  async function probe(): Promise<void> {
    const sentAt = performance.now();
    const abort = new AbortController();
    setTimeout(() => abort.abort(), LONGEST_PROBE);
    const answer = await fetch(location.pathname, { method: 'HEAD', cache: 'no-store', signal: abort.signal }).catch(
      () => null,
    );
    if (live || isClosed) return;
    isRefused = !answer && !abort.signal.aborted;
    if (!answer) return;
    // The stage is there, so an old dial is stuck, unless the network is slow or the browser is holding it back.
    // A sealed dial takes three round trips to the probe's one.
    if (failures < FAILURES_BEFORE_DELAY) dropOlderThan(Math.max(1.5 * CHECK_EVERY, 5 * (performance.now() - sentAt)));
    if (attempts.size === 0) dial();
  }

  function check(): void {
    const now = performance.now();
    dropOlderThan(LONGEST_HANDSHAKE);
    // A hidden page's timers are slowed, so its silence proves nothing.
    if (live && !document.hidden && now - heardAt > longestSilence) drop(live);
    if (!live) {
      if (!isRefused) dial();
      void probe();
    } else if (isEager) live.send(PING);
  }

  /** A link that has been through a sleep or a change of network is seldom alive, and a fresh one is quicker than finding out. */
  function wake(): void {
    if (live && isEager && !document.hidden) drop(live);
    check();
  }

  const checking = setInterval(check, CHECK_EVERY);
  window.addEventListener('online', wake);
  document.addEventListener('visibilitychange', wake);
  dial();

  function close(): void {
    isClosed = true;
    clearInterval(checking);
    window.removeEventListener('online', wake);
    document.removeEventListener('visibilitychange', wake);
    [...attempts.keys(), ...(live ? [live] : [])].forEach(drop);
  }

  return {
    send(text) {
      live?.send(text);
      return live !== null;
    },
    close,
  };
}

function dialPlain(onText: (text: string) => void): Connection {
  const socket = new WebSocket(linkAddress());
  socket.onmessage = ({ data }) => onText(data);
  return { socket, send: (text) => socket.send(text) };
}

function openSealedWire({ seat, language, isEager }: SocketOptions, listener: WireListener): Wire {
  const code = codeInAddress();
  let wire: Wire | undefined;
  let isClosed = false;
  import('./sealed-socket').then(
    ({ dialSealed }) => {
      if (!isClosed)
        wire = openSocketWire(
          (onText) => dialSealed({ code, seat: seat?.(), language: language?.() }, onText),
          isEager,
          listener,
        );
    },
    () => listener.onTurnedAway('partLost'),
  );
  return {
    send: (text) => wire?.send(text) ?? false,
    close() {
      isClosed = true;
      wire?.close();
    },
  };
}

export function openWire(options: SocketOptions, listener: WireListener): Wire {
  if (isSealed) return openSealedWire(options, listener);
  const bridge = window.stageBridge;
  if (!bridge) return openSocketWire(dialPlain, options.isEager, listener);
  bridge.open(listener.onText);
  return {
    send(text) {
      bridge.send(text);
      return true;
    },
    close() {},
  };
}
