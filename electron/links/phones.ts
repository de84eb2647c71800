import { networkInterfaces } from 'node:os';
import type { WebSocket } from 'ws';
import type { Answer, TurnAway } from '../../shared/protocol/messages';
import type { Channel, Hello } from '../../shared/protocol/sealed';
import type { Viewer } from '../../shared/protocol/views';
import { messageOf } from '../../shared/util/text';
import { SECOND } from '../../shared/util/time';
import { t } from '../../shared/words/words';
import type { Client } from '../stage/clients';
import { advice, type Handlers, refusal } from '../stage/handlers';
import { ONE_EVENING } from '../stage/navigation';
import type { Linking, Parts, Showing } from '../stage/parts';
import {
  accessIn,
  EVERY_ADAPTER,
  kindOfCode,
  newAccess,
  newCodes,
  saveAccess,
  viewerWith,
} from '../stage/phones/phone-access';
import { Queue } from '../stage/queue';
import { rankAddresses } from './adapters';
import { answerFile } from './file-routes';
import type { RunningServer } from './http-server';
import { listenOrFallBack, type Obstacle } from './ports';
import { Guesses } from './rate-limit';
import { OTHERS_LIMITS } from './text-link';

type StageParts = Parts<Linking | Showing | 'alerts' | 'evening' | 'media' | 'report' | 'status' | 'studio'>;

const USUAL_PORT = 8341;
const MOST_LINKS = 500;
/** A phone that is awake answers long before the next check. */
const PING_EVERY = 10 * SECOND;

export interface Phones {
  open(address?: string): Promise<Answer>;
  handlers: Handlers<'phone'>;
  /** After a crash, phones find the same address and seats. On another evening they start off. */
  recover(): Promise<void>;
  hangUp(client: Client): void;
  close(): void;
}

function listAdapters(): ReturnType<typeof networkInterfaces> {
  try {
    return networkInterfaces();
  } catch {
    // Some sandboxes will not list adapters. An address can still be given by name.
    return {};
  }
}

function whyNot({ code }: Hello, isBarred: boolean): TurnAway {
  if (isBarred) return 'barred';
  return code ? 'wrongCode' : 'noCode';
}

/** The server that phones and extra screens reach. Its links are all sealed, and none has the operator's role. */
export function setupPhones(stage: StageParts, pages: string): Phones {
  const { library } = stage;
  const links = new Map<Client, WebSocket>();
  const unanswered = new WeakSet<WebSocket>();
  const guesses = new Guesses(stage.clock);
  let server: RunningServer | null = null;
  const queue = new Queue();
  const findAddresses = (): void => stage.report({ addresses: rankAddresses(listAdapters()) });

  function identify({ code, seat = '' }: Hello, from: string): { viewer: Viewer | null; isBarred: boolean } {
    const access = accessIn(library);
    const isBarred = guesses.isBarred(from);
    const viewer = access && viewerWith(access, seat, isBarred ? '' : code);
    // Counted even beside a good seat token, or a player could guess at the remote's code for ever.
    if (code && access && !kindOfCode(access, code)) guesses.countWrong(from);
    return { viewer, isBarred };
  }

  async function listen(host: string, port: number): Promise<RunningServer> {
    // Loaded on demand: most evenings have no phones, and start-up should not pay for them.
    const { servePages } = await import('./page-server');
    const { attachSocket, turnAway, turnAwayOldPage } = await import('./socket-link');
    const { greet, sendFile } = await import('./sealed-socket');

    function admit(socket: WebSocket, from: string, hello: Hello, channel: Channel): void {
      const { viewer, isBarred } = identify(hello, from);
      if (links.size >= MOST_LINKS) turnAway(socket, 'full');
      else if (!viewer) turnAway(socket, whyNot(hello, isBarred));
      else if (hello.picture !== undefined) {
        const reply = answerFile(stage, { pathname: `/media/${hello.picture}`, range: undefined, viewer });
        sendFile(socket, channel, reply).catch(() => socket.terminate());
      } else {
        const client = attachSocket(stage, socket, viewer, hello.language, channel);
        links.set(client, socket);
        socket.on('pong', () => unanswered.delete(socket)).on('close', () => links.delete(client));
      }
    }

    return servePages({
      host,
      port,
      pages,
      routes: { '/': 'sealed-phone.html', '/screen': 'sealed-audience.html', '/performers': 'sealed-performers.html' },
      largestFrame: () => OTHERS_LIMITS.largestFrame,
      allowsHost: () => true,
      onSocket(socket, query, from) {
        // Only a plain link puts anything in its address.
        if (String(query)) return turnAwayOldPage(socket);
        greet(socket, (hello, channel) => admit(socket, from, hello, channel)).catch((error) => stage.fault(error));
      },
    });
  }

  async function open(chosen?: string): Promise<Answer> {
    findAddresses();
    const known = accessIn(library);
    const address = chosen ?? known?.address ?? stage.status.addresses[0]?.address ?? EVERY_ADAPTER;
    const kept = known?.address === address ? known : null;
    if (server && kept) return {};
    const port = known?.port ?? USUAL_PORT;
    let obstacle: Obstacle | undefined;
    try {
      const fresh = await listenOrFallBack(port, (tried) => listen(address, tried));
      server?.close();
      ({ server, obstacle } = fresh);
    } catch (error) {
      return refusal(() =>
        t('Phones could not be turned on at {address}. Check that it is this computer’s address now. ({cause})', {
          address,
          cause: messageOf(error),
        }),
      );
    }
    // A phone keeps its seat token by address, so at a new address every seat is free again.
    const now = stage.clock.wall();
    // An older key file lacks the newer codes.
    const same = kept?.port === server.port && { ...kept, openedAt: now, codes: { ...newCodes(), ...kept.codes } };
    saveAccess(library, same || newAccess(address, server.port, now));
    stage.report({ arePhonesOn: true });
    if (!obstacle) return {};
    const values = { port, obstacle, freePort: server.port };
    return advice(() =>
      t(
        'Port {port} {obstacle, select, inUse {is in use by another program} other {is reserved by the system}}, so phones use {freePort}.',
        values,
      ),
    );
  }

  async function turnOff(): Promise<Answer> {
    server?.close();
    server = null;
    saveAccess(library, null);
    if (stage.evening.overlay.card === 'join') stage.evening.send({ type: 'takeDownCard' });
    stage.report({ arePhonesOn: false });
    return {};
  }

  // In real time, since it waits on the network and not on the show.
  const pingTimer = setInterval(() => {
    findAddresses();
    // After a restart, the Wi-Fi may come back later than we do.
    if (!server && accessIn(library)) void queue.add(async () => (accessIn(library) ? open() : {}));
    for (const socket of links.values()) {
      if (unanswered.has(socket)) socket.terminate();
      unanswered.add(socket);
      socket.ping();
    }
  }, PING_EVERY).unref();

  return {
    open: (address) => queue.add(() => open(address)),
    handlers: {
      enablePhones: ({ address }) => queue.add(() => open(address)),
      disablePhones: () => queue.add(turnOff),
    },
    async recover() {
      findAddresses();
      const known = accessIn(library);
      if (!known) return;
      const { ruling } = await (stage.clock.wall() - known.openedAt > ONE_EVENING ? turnOff() : open());
      if (ruling) stage.alerts.add(() => ruling.reason);
    },
    hangUp(client) {
      stage.clients.remove(client);
      links.get(client)?.close();
    },
    close() {
      clearInterval(pingTimer);
      server?.close();
    },
  };
}
